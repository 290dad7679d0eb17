#include "render/textures/texture_set.h"

#include "image/builtin.h"
#include "render/textures/own_sprite.h"
#include "render/textures/texture_budget.h"
#include "render/textures/texture_source.h"

#include <stdlib.h>
#include <string.h>

enum {
    MAX_SPRITE_BYTES = 64 << 20,
    STAND_IN_RGB = 0x808080,
    BUILT_IN_TEXELS_PER_TILE = 64,
};

#define FILE_PICTURE_SIDE FIXED(3, 4) /* the longer one, in tiles */

struct loader {
    const struct level_files *files;
    struct report *report;
    int max_log2; /* of a texture's side */
    bool uses_stand_ins;
};

/* A built-in texture can hang on a wall too. */
static const char *folder_of(const struct texture_reference *frame) {
    bool is_texture = !frame->is_picture || (frame->source == TEXTURE_BUILT_IN &&
                                             builtin_image_find("textures", frame->name) != NULL);
    return is_texture ? "textures" : "pictures";
}

static bool has_frames(const struct animation *animation) {
    return animation->textures != NULL || animation->pictures != NULL;
}

static bool load_picture(const struct loader *loader, const struct texture_reference *frame,
                         const char *folder, struct texture_picture *picture, struct error *error) {
    bool is_loaded =
        texture_picture_load(picture, frame, folder, loader->files, loader->report, error);
    if (is_loaded || !loader->uses_stand_ins) {
        return is_loaded;
    }
    report_note(loader->report, (struct file_position){0}, "%s", error->text);
    bitmap_destroy(&picture->bitmap);
    const struct texture_reference plain = {TEXTURE_COLOUR, .rgb = STAND_IN_RGB};
    return texture_picture_load(picture, &plain, folder, NULL, loader->report, error);
}

static bool add_wall_picture(const struct loader *loader, const struct texture_picture *picture,
                             const struct image *image, struct animation *animation, int index,
                             struct error *error) {
    bool is_built_in = picture->bitmap.storage == NULL;
    animation->width =
        is_built_in ? FIXED(image->width, BUILT_IN_TEXELS_PER_TILE)
                    : FILE_PICTURE_SIDE * image->width / int_max(image->width, image->height);
    bool is_made =
        sprite_sheet_create(&animation->pictures[index], image, &picture->glow, 1, 1, error);
    if (is_made) {
        sprite_sheet_shrink(&animation->pictures[index], 1 << loader->max_log2);
    }
    return is_made;
}

/* Fills in frames from `*index` on. */
static bool add_frames(const struct loader *loader, const struct texture_reference *frame,
                       struct animation *animation, int *index, struct error *error) {
    struct texture_picture picture;
    bool is_loaded = load_picture(loader, frame, folder_of(frame), &picture, error);
    const struct image *all = &picture.bitmap.image;
    int count = texture_count_frames(frame);
    for (int i = 0; is_loaded && i < count && *index < animation->count; i++, ++*index) {
        struct image image = image_part(
            all, (struct rect){i * all->width / count, 0, all->width / count, all->height});
        is_loaded = frame->is_picture
                        ? add_wall_picture(loader, &picture, &image, animation, *index, error)
                        : texture_create(&animation->textures[*index], &image, &picture.glow,
                                         loader->max_log2, error);
    }
    bitmap_destroy(&picture.bitmap);
    return is_loaded;
}

static int count_frames(const struct loader *loader, const struct texture_reference *reference) {
    struct frame_cursor cursor;
    frame_cursor_begin(&cursor, reference, loader->files);
    int count = 0;
    do {
        frame_cursor_next(&cursor);
        count += texture_count_frames(&cursor.frame);
    } while (!cursor.is_done);
    return count;
}

static bool load_animation(const struct loader *loader, const struct texture_reference *reference,
                           struct animation *animation, struct error *error) {
    animation->count = count_frames(loader, reference);
    if (reference->is_picture) {
        animation->pictures = calloc(animation->count, sizeof *animation->pictures);
    } else {
        animation->textures = calloc(animation->count, sizeof *animation->textures);
    }
    bool is_loaded = animation->pictures != NULL || animation->textures != NULL ||
                     error_set(error, "out of memory");
    struct frame_cursor cursor;
    frame_cursor_begin(&cursor, reference, loader->files);
    int count = 0;
    while (is_loaded && frame_cursor_next(&cursor)) {
        is_loaded = add_frames(loader, &cursor.frame, animation, &count, error);
    }
    /* A file may have come or gone since they were counted. */
    animation->count = count;
    return is_loaded;
}

/* A failure is reported at every place that names the texture. */
static void load_texture(const struct loader *loader, const struct level *level, int id,
                         struct animation *animation) {
    struct error error;
    if (load_animation(loader, &level->textures[id], animation, &error)) {
        return;
    }
    report_error(loader->report, level->textures[id].position, "%s", error.text);
    for (int i = 0; i < level->texture_repeat_count; i++) {
        if (level->texture_repeats[i].id == id) {
            report_error(loader->report, level->texture_repeats[i].position, "%s", error.text);
        }
    }
}

static uint32_t mean_of_bottom_row(const struct image *image) {
    uint32_t rgb = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        uint32_t total = 0;
        for (int x = 0; x < image->width; x++) {
            total += texel_to_rgb(image_row(image, image->height - 1)[x]) >> shift & 0xff;
        }
        rgb |= total / (uint32_t)image->width << shift;
    }
    return rgb;
}

static void load_sky(const struct loader *loader, const struct level *level,
                     struct texture_set *set) {
    struct texture_picture sky;
    struct error error;
    if (load_picture(loader, &level->sky, "skies", &sky, &error) &&
        sprite_sheet_create(&set->sky, &sky.bitmap.image, &sky.glow, 1, 1, &error)) {
        set->horizon_rgb = mean_of_bottom_row(set->sky.levels);
    } else {
        report_error(loader->report, level->sky.position, "%s", error.text);
    }
    bitmap_destroy(&sky.bitmap);
}

static bool cut_sheet(const struct sheet *sheet, const struct texture_picture *picture,
                      struct sprite_sheet *frames, struct error *error) {
    const struct image *image = &picture->bitmap.image;
    if (sheet->layout != SHEET_ROW && int_min(image->width, image->height) < ACTOR_SHEET_SIDE) {
        return error_set(error, "%s is too small to cut into frames", sheet->name);
    }
    int rows = sheet->layout == SHEET_ACTOR ? ACTOR_SHEET_SIDE : 1;
    int columns = sheet->layout == SHEET_ROW   ? int_max(1, image->width / image->height)
                  : sheet->layout == SHEET_GUN ? GUN_FRAMES
                                               : ACTOR_SHEET_SIDE;
    bool is_made = sprite_sheet_create(frames, image, &picture->glow, columns, rows, error);
    frames->texels_per_tile = sheet->texels;
    return is_made;
}

static bool load_sheet(const struct loader *loader, const struct sheet *sheet,
                       struct sprite_sheet *frames, struct error *error) {
    struct texture_reference reference = texture_reference_to(sheet->name);
    struct texture_picture picture;
    bool is_loaded =
        load_picture(loader, &reference, sheet_folder(sheet), &picture, error) &&
        (reference.source == TEXTURE_FILE ? own_sprite_create(frames, sheet, &picture, error)
                                          : cut_sheet(sheet, &picture, frames, error));
    bitmap_destroy(&picture.bitmap);
    return is_loaded;
}

/* So that a mistake in the definitions shows before a level first needs the picture. */
static bool check_unused_sheet(const struct loader *loader, const struct sheet *sheet,
                               struct error *error) {
    int width = 0;
    int height = 0;
    return loader->uses_stand_ins || texture_reference_to(sheet->name).source != TEXTURE_FILE ||
           texture_file_measure(loader->files, sheet->name, &width, &height, error) ||
           error_prefix(error, "cannot load the texture");
}

/* Actors are most of the pictures, and a level has only those that it places. */
static void load_sheets(const struct loader *loader, const struct level *level,
                        struct texture_set *set) {
    int64_t sprite_bytes = 0;
    const struct placed_thing *first_users[MAX_SHEETS] = {NULL};
    for (int i = level->thing_count - 1; i >= 0; i--) {
        first_users[level->things[i].def->base.sheet] = &level->things[i];
    }
    for (int i = 0; level->defs != NULL && i < level->defs->sheet_count; i++) {
        const struct sheet *sheet = &level->defs->sheets[i];
        struct sprite_sheet *frames = &set->sheets[i];
        struct file_position position =
            first_users[i] != NULL ? first_users[i]->position : (struct file_position){0};
        struct error error;
        bool is_needed = first_users[i] != NULL || sheet->layout != SHEET_ACTOR;
        if (frames->storage == NULL && (is_needed ? !load_sheet(loader, sheet, frames, &error)
                                                  : !check_unused_sheet(loader, sheet, &error))) {
            report_error(loader->report, position, "%s", error.text);
        }
        sprite_bytes += (int64_t)sizeof(uint16_t) * frames->levels->stride *
                        frames->levels->height * frames->rows;
        if (sprite_bytes > MAX_SPRITE_BYTES) {
            report_error(loader->report, position,
                         "with %s the sprites pass the limit of %d MB a level", sheet->name,
                         MAX_SPRITE_BYTES >> 20);
            return;
        }
    }
}

bool texture_set_complete(struct texture_set *set, const struct level *level,
                          const struct level_files *files, bool uses_stand_ins,
                          struct report *report) {
    struct loader loader = {files, report, .uses_stand_ins = uses_stand_ins};
    int earlier_errors = report->error_count;
    if (!texture_budget_check(level, files, report, &loader.max_log2)) {
        return false;
    }
    set->count = level->texture_count;
    for (int id = 0; id < set->count; id++) {
        if (!has_frames(&set->animations[id])) {
            load_texture(&loader, level, id, &set->animations[id]);
        }
    }
    if (set->sky.storage == NULL) {
        load_sky(&loader, level, set);
    }
    load_sheets(&loader, level, set);
    return report->error_count == earlier_errors;
}

bool texture_set_begin(struct texture_set *set, const struct level *level, struct report *report) {
    /* The spare entry keeps the size above zero. */
    *set = (struct texture_set){.animations =
                                    calloc(level->texture_count + 1, sizeof *set->animations)};
    return set->animations != NULL ||
           report_error(report, (struct file_position){0}, "out of memory");
}

bool texture_set_load(struct texture_set *set, const struct level *level,
                      const struct level_files *files, struct report *report) {
    return texture_set_begin(set, level, report) &&
           texture_set_complete(set, level, files, false, report);
}

bool texture_set_load_with_stand_ins(struct texture_set *set, const struct level *level,
                                     const struct level_files *files, struct report *report) {
    return texture_set_begin(set, level, report) &&
           texture_set_complete(set, level, files, true, report);
}

static void animation_destroy(struct animation *animation) {
    for (int i = 0; has_frames(animation) && i < animation->count; i++) {
        if (animation->textures != NULL) {
            texture_destroy(&animation->textures[i]);
        } else {
            sprite_sheet_destroy(&animation->pictures[i]);
        }
    }
    free(animation->textures);
    free(animation->pictures);
}

void texture_set_destroy(struct texture_set *set) {
    for (int id = 0; id < set->count; id++) {
        animation_destroy(&set->animations[id]);
    }
    for (int i = 0; i < MAX_SHEETS; i++) {
        sprite_sheet_destroy(&set->sheets[i]);
    }
    sprite_sheet_destroy(&set->sky);
    free(set->animations);
    *set = (struct texture_set){0};
}
