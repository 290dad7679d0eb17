#include "editor/panels/thumbnail.h"

#include "editor/panels/sheet_items.h"
#include "render/textures/own_sprite.h"

#include <stdlib.h>

/* Of a row of frames, or of an actor's grid of them. */
static struct image first_frame(const struct image *image, bool is_actor) {
    int side = is_actor ? ACTOR_SHEET_SIDE : 1;
    bool is_row = !is_actor && image->width % image->height == 0;
    return image_part(image,
                      (struct rect){0, 0, is_row ? image->height : int_max(image->width / side, 1),
                                    int_max(image->height / side, 1)});
}

/* Takes the mean of texels, since a terminal's pictures are only a few across. */
static struct image shrink(const struct image *image, int side) {
    static const struct glow_colours no_glow;
    int longer = int_max(int_max(image->width, image->height), side);
    int width = int_max(image->width * side / longer, 1);
    int height = int_max(image->height * side / longer, 1);
    uint16_t *prepared = calloc((size_t)image->width * image->height, sizeof *prepared);
    uint16_t *texels = prepared != NULL ? calloc((size_t)width * height, sizeof *texels) : NULL;
    if (texels != NULL) {
        texels_prepare(prepared, image->width, image, &no_glow);
        texels_resample(texels, width, width, height,
                        &(struct image){prepared, image->width, image->height, image->width});
    }
    free(prepared);
    return (struct image){texels, width, height, width};
}

/* The game's own rules say how a file is cut into frames. */
static struct image shrink_own_sprite(const struct sheet *sheet,
                                      const struct texture_picture *loaded, int side) {
    struct sprite_sheet frames = {0};
    struct image picture = {0};
    struct error ignored;
    if (own_sprite_create(&frames, sheet, loaded, &ignored)) {
        picture = shrink(&frames.levels[0], side);
    }
    sprite_sheet_destroy(&frames);
    return picture;
}

void thumbnail_load(struct item *item, const struct draft *draft, int side) {
    const struct defs *defs = draft_level(draft)->defs;
    const struct def *def =
        item->source == PICTURE_THING ? defs_find(defs, DEF_THING, span_of(item->value)) : NULL;
    const struct sheet *sheet = def != NULL ? &defs->sheets[def->sheet] : NULL;
    char first_file[PATH_MAX];
    snprintf(first_file, sizeof first_file, "%.*s", (int)strcspn(item->value, ","), item->value);
    struct texture_reference reference = texture_reference_to(sheet ? sheet->name : first_file);
    struct texture_picture loaded;
    struct report report = {0};
    struct error ignored;
    if (texture_picture_load(&loaded, &reference,
                             sheet != NULL ? sheet_folder(sheet)
                                           : built_in_folder_for(item->source),
                             &draft->files, &report, &ignored)) {
        memset(&loaded.glow, 0, sizeof loaded.glow); /* or it would be taken for transparency */
        struct image frame =
            first_frame(&loaded.bitmap.image, sheet != NULL && sheet->layout == SHEET_ACTOR);
        item->picture = sheet != NULL && reference.source == TEXTURE_FILE
                            ? shrink_own_sprite(sheet, &loaded, side)
                            : shrink(&frame, side);
    }
    item->has_tried_picture = true;
    bitmap_destroy(&loaded.bitmap);
    report_destroy(&report);
}
