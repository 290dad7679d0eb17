#include "image/sprite_sheet.h"

#include "base/fixed.h"

#include <stdlib.h>
#include <string.h>

static size_t level_length(const struct sprite_sheet *sheet, int level) {
    return (size_t)sheet->levels[level].stride * sheet->levels[level].height * sheet->rows;
}

/* Points the levels at the storage, if there is any, and returns the length that they need. */
static size_t place_levels(struct sprite_sheet *sheet) {
    size_t length = 0;
    for (int level = 0; level < sheet->level_count; level++) {
        sheet->levels[level].texels = sheet->storage != NULL ? sheet->storage + length : NULL;
        length += level_length(sheet, level);
    }
    return length;
}

static void fill_level(struct sprite_sheet *sheet, int level) {
    for (int i = 0; i < sheet->columns * sheet->rows; i++) {
        struct sheet_frame frame = {sheet, i % sheet->columns, i / sheet->columns};
        struct image larger = sheet_frame_image(frame, level - 1);
        struct image smaller = sheet_frame_image(frame, level);
        texels_halve(sheet->storage + (smaller.texels - sheet->storage), smaller.stride, &larger);
    }
}

bool sprite_sheet_create(struct sprite_sheet *sheet, const struct image *source,
                         const struct glow_colours *colours, int columns, int rows,
                         struct error *error) {
    *sheet = (struct sprite_sheet){columns, rows, .level_count = MAX_SHEET_LEVELS,
                                   .texels_per_tile = 64};
    for (int level = 0; level < MAX_SHEET_LEVELS; level++) {
        int width = ((source->width / columns - 1) >> level) + 1;
        int height = ((source->height / rows - 1) >> level) + 1;
        sheet->levels[level] = (struct image){NULL, width, height, width * columns};
    }
    sheet->storage = calloc(place_levels(sheet), sizeof *sheet->storage);
    if (sheet->storage == NULL) {
        return error_set(error, "out of memory for a picture");
    }
    place_levels(sheet);
    const struct image *first = sheet->levels;
    struct image used =
        image_part(source, (struct rect){0, 0, first->stride, first->height * rows});
    sheet->has_glow = texels_prepare(sheet->storage, first->stride, &used, colours);
    for (int level = 1; level < MAX_SHEET_LEVELS; level++) {
        fill_level(sheet, level);
    }
    return true;
}

void sprite_sheet_shrink(struct sprite_sheet *sheet, int max_side) {
    while (sheet->level_count > 1 &&
           int_max(sheet->levels->width, sheet->levels->height) > max_side) {
        size_t dropped = level_length(sheet, 0);
        memmove(sheet->levels, sheet->levels + 1, --sheet->level_count * sizeof *sheet->levels);
        size_t bytes = place_levels(sheet) * sizeof *sheet->storage;
        memmove(sheet->storage, sheet->storage + dropped, bytes);
        uint16_t *smaller = realloc(sheet->storage, bytes);
        sheet->storage = smaller != NULL ? smaller : sheet->storage;
        place_levels(sheet);
    }
}

void sprite_sheet_destroy(struct sprite_sheet *sheet) {
    free(sheet->storage);
    *sheet = (struct sprite_sheet){0};
}
