#include "render/texture_set.h"

#include "base/file.h"
#include "image/builtin.h"
#include "image/image_file.h"

#include <stdlib.h>
#include <string.h>

enum {
    /* A reload holds two sets while it decodes an image, and all that must fit in 500 MB. */
    MAX_PREPARED_BYTES = 128 << 20,
    STAND_IN_RGB = 0x808080,
};

struct loader {
    const char *level_path;
    struct report *report;
    int64_t decoded_bytes;
    int64_t prepared_bytes[TEXTURE_MAX_LOG2 + 1]; /* with mipmaps, for each choice of `max_log2` */
    int max_log2;
    bool uses_stand_ins;
};

char *texture_file_path(const struct texture_reference *reference, const char *level_path) {
    char *path = path_beside(level_path != NULL ? level_path : "", reference->name);
    if (path == NULL) {
        return NULL;
    }
    /* Levels written on Windows use backslashes. */
    for (char *at = strchr(path + strlen(path) - strlen(reference->name), '\\'); at != NULL;
         at = strchr(at, '\\')) {
        *at = '/';
    }
    return path;
}

/* A file that cannot be measured costs nothing here, and is reported when it is loaded. */
static bool budget_for(struct loader *loader, const struct texture_reference *reference) {
    if (reference->source != TEXTURE_FILE) {
        return true;
    }
    char *path = texture_file_path(reference, loader->level_path);
    struct error error;
    int width = 0;
    int height = 0;
    if (path != NULL && image_file_measure(path, &width, &height, &error) == IMAGE_FILE_OK) {
        loader->decoded_bytes += (int64_t)sizeof(uint16_t) * width * height;
        for (int log2 = 0; log2 <= TEXTURE_MAX_LOG2; log2++) {
            loader->prepared_bytes[log2] += (int64_t)texture_bytes(width, height, log2);
        }
    }
    free(path);
    return loader->decoded_bytes <= MAX_LEVEL_TEXTURE_BYTES ||
           report_error(loader->report, reference->position,
                        "with this one the textures pass the limit of %d MB decoded; use smaller "
                        "images",
                        MAX_LEVEL_TEXTURE_BYTES >> 20);
}

static bool find_built_in(struct bitmap *bitmap, const char *folder, const char *name,
                          struct error *error) {
    const struct image *image = builtin_image_find(folder, name);
    if (image != NULL) {
        bitmap->image = *image;
        return true;
    }
    char names[700] = "";
    size_t used = 0;
    for (int i = 0; i < builtin_image_count && used < sizeof names; i++) {
        if (strcmp(builtin_images[i].folder, folder) == 0) {
            used += snprintf(names + used, sizeof names - used, " %s", builtin_images[i].name);
        }
    }
    return error_set(error,
                     "unknown texture '%.60s'; use a .bmp or .png file, #rrggbb, or one of:%s",
                     name, names);
}

static bool load_file(const struct loader *loader, const struct texture_reference *reference,
                      struct bitmap *bitmap, struct error *error) {
    char *path = texture_file_path(reference, loader->level_path);
    if (path == NULL) {
        return error_set(error, "out of memory");
    }
    enum image_file_status status = image_file_load(bitmap, path, error);
    free(path);
    if (status == IMAGE_FILE_OK) {
        return true;
    }
    if (status == IMAGE_FILE_FAILED || reference->fallback == NULL) {
        return error_prefix(error, "cannot load the texture");
    }
    report_note(loader->report, reference->position, "texture %.200s is %s; using built-in '%s'",
                reference->name, status == IMAGE_FILE_ABSENT ? "absent" : "neither BMP nor PNG",
                reference->fallback);
    return find_built_in(bitmap, "textures", reference->fallback, error);
}

static bool create_plain(struct bitmap *bitmap, uint32_t rgb, struct error *error) {
    struct rgba pixel = {rgb >> 16, rgb >> 8 & 0xff, rgb & 0xff, 255};
    return bitmap_create(bitmap, &pixel, 1, 1, COLOUR_KEY_NONE, error);
}

/* `bitmap` starts zeroed, and is left without storage for a built-in image. */
static bool load_bitmap(const struct loader *loader, const struct texture_reference *reference,
                        const char *folder, struct bitmap *bitmap, struct error *error) {
    if (reference->source == TEXTURE_COLOUR) {
        return create_plain(bitmap, reference->rgb, error);
    }
    bool is_loaded = reference->source == TEXTURE_FILE
                         ? load_file(loader, reference, bitmap, error)
                         : find_built_in(bitmap, folder, reference->name, error);
    if (is_loaded || !loader->uses_stand_ins) {
        return is_loaded;
    }
    report_note(loader->report, (struct file_position){0}, "%s", error->text);
    return create_plain(bitmap, STAND_IN_RGB, error);
}

/* A failure is reported at every place that names the texture. */
static void load_texture(const struct loader *loader, const struct level *level, int id,
                         struct texture *texture) {
    struct bitmap bitmap = {0};
    struct error error;
    bool is_loaded = load_bitmap(loader, &level->textures[id], "textures", &bitmap, &error) &&
                     texture_create(texture, &bitmap.image, loader->max_log2, &error);
    bitmap_destroy(&bitmap);
    if (is_loaded) {
        return;
    }
    report_error(loader->report, level->textures[id].position, "%s", error.text);
    for (int i = 0; i < level->texture_repeat_count; i++) {
        if (level->texture_repeats[i].id == id) {
            report_error(loader->report, level->texture_repeats[i].position, "%s", error.text);
        }
    }
}

static void load_sky(const struct loader *loader, const struct level *level,
                     struct texture_set *set) {
    struct bitmap sky = {0};
    struct error error;
    if (!load_bitmap(loader, &level->sky, "skies", &sky, &error)) {
        report_error(loader->report, level->sky.position, "%s", error.text);
    }
    /* Nothing lies behind the sky, so its holes are black. */
    for (int i = 0; sky.storage != NULL && i < sky.image.width * sky.image.height; i++) {
        sky.storage[i] = sky.storage[i] < TEXEL_TRANSPARENT ? sky.storage[i] : 0;
    }
    set->sky = sky.image;
    set->sky_storage = sky.storage;
}

static void load_sheet(const struct loader *loader, const struct sheet *sheet,
                       struct bitmap *bitmap) {
    static const char *const folders[] = {
        [SHEET_ROW] = "props", [SHEET_ACTOR] = "actors", [SHEET_GUN] = "guns"};
    struct texture_reference reference = {
        .source = strpbrk(sheet->name, "./") != NULL ? TEXTURE_FILE : TEXTURE_BUILT_IN,
        .name = (char *)sheet->name};
    struct error error;
    if (!load_bitmap(loader, &reference, folders[sheet->layout], bitmap, &error)) {
        report_error(loader->report, reference.position, "%s", error.text);
    } else if (sheet->layout != SHEET_ROW &&
               int_min(bitmap->image.width, bitmap->image.height) < ACTOR_SHEET_SIDE) {
        report_error(loader->report, reference.position, "%s is too small to cut into frames",
                     sheet->name);
    }
}

static bool budget_for_level(struct loader *loader, const struct level *level) {
    bool fits = budget_for(loader, &level->sky);
    for (int id = 0; fits && id < level->texture_count; id++) {
        fits = budget_for(loader, &level->textures[id]);
    }
    return fits;
}

/* With its mipmaps a texture takes far more room than decoded, so many large ones lose detail. */
static void choose_detail(struct loader *loader) {
    loader->max_log2 = TEXTURE_MAX_LOG2;
    while (loader->prepared_bytes[loader->max_log2] > MAX_PREPARED_BYTES) {
        loader->max_log2--;
    }
    if (loader->max_log2 < TEXTURE_MAX_LOG2) {
        int side = 1 << loader->max_log2;
        report_note(loader->report, (struct file_position){0},
                    "there are so many large textures that they are shrunk to %dx%d", side, side);
    }
}

static bool load_all(struct texture_set *set, const struct level *level, struct loader loader) {
    struct report *report = loader.report;
    *set = (struct texture_set){0};
    int earlier_errors = report->error_count;
    if (!budget_for_level(&loader, level)) {
        return false;
    }
    choose_detail(&loader);
    /* The spare entry keeps the size above zero. */
    set->textures = calloc(level->texture_count + 1, sizeof *set->textures);
    if (set->textures == NULL) {
        return report_error(report, (struct file_position){0}, "out of memory");
    }
    for (; set->count < level->texture_count; set->count++) {
        load_texture(&loader, level, set->count, &set->textures[set->count]);
    }
    load_sky(&loader, level, set);
    for (int i = 0; level->defs != NULL && i < level->defs->sheet_count; i++) {
        load_sheet(&loader, &level->defs->sheets[i], &set->sheets[i]);
    }
    return report->error_count == earlier_errors;
}

bool texture_set_load(struct texture_set *set, const struct level *level, const char *level_path,
                      struct report *report) {
    return load_all(set, level, (struct loader){level_path, .report = report});
}

bool texture_set_load_with_stand_ins(struct texture_set *set, const struct level *level,
                                     const char *level_path, struct report *report) {
    return load_all(set, level, (struct loader){level_path, report, .uses_stand_ins = true});
}

void texture_set_destroy(struct texture_set *set) {
    for (int id = 0; id < set->count; id++) {
        texture_destroy(&set->textures[id]);
    }
    for (int i = 0; i < MAX_SHEETS; i++) {
        bitmap_destroy(&set->sheets[i]);
    }
    free(set->textures);
    free(set->sky_storage);
    *set = (struct texture_set){0};
}
