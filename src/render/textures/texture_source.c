#include "render/textures/texture_source.h"

#include "base/path.h"
#include "image/builtin.h"
#include "image/image_file.h"
#include "render/textures/texture_search.h"

#include <stdlib.h>
#include <string.h>

enum {
    MAX_PICTURE_FILE_BYTES = 80 << 20 /* in a pack: room for the largest BMP */
};

/* NAME.glow.EXT for NAME.EXT. For the caller to free; NULL when out of memory. */
static char *glow_name(const char *name) {
    const char *dot = strrchr(path_file_name(name), '.');
    int stem = (int)(dot != NULL ? dot - name : (ptrdiff_t)strlen(name));
    char *glow = NULL;
    return asprintf(&glow, "%.*s.glow%s", stem, name, name + stem) >= 0 ? glow : NULL;
}

struct texture_reference texture_reference_to(const char *name) {
    return (struct texture_reference){.source = defs_is_file_name(span_of(name)) ? TEXTURE_FILE
                                                                                 : TEXTURE_BUILT_IN,
                                      .name = (char *)name};
}

void frame_cursor_begin(struct frame_cursor *cursor, const struct texture_reference *reference,
                        const struct level_files *files) {
    cursor->frame = *reference;
    cursor->is_done = false;
    cursor->is_list = reference->source != TEXTURE_COLOUR && reference->fallback == NULL &&
                      strchr(reference->name, ',') != NULL;
    if (cursor->is_list) {
        cursor->rest = span_of(reference->name);
        /* A comma may be part of a file's name. */
        cursor->is_list =
            reference->source != TEXTURE_FILE || level_files_size(files, reference->name) < 0;
    }
}

bool frame_cursor_next(struct frame_cursor *cursor) {
    if (cursor->is_done) {
        return false;
    }
    cursor->is_done = true;
    if (cursor->is_list) {
        struct span name =
            span_trim(span_take(&cursor->rest, (int)strcspn(cursor->rest.text, ",")));
        cursor->is_done = !span_take_character(&cursor->rest, ',');
        snprintf(cursor->name, sizeof cursor->name, "%.*s", name.length, name.text);
        cursor->frame.name = cursor->name;
        cursor->frame.source = strpbrk(cursor->name, "./") != NULL        ? TEXTURE_FILE
                               : span_to_colour(name, &cursor->frame.rgb) ? TEXTURE_COLOUR
                                                                          : TEXTURE_BUILT_IN;
    }
    return true;
}

int texture_count_frames(const struct texture_reference *frame) {
    const struct image *image =
        frame->source == TEXTURE_BUILT_IN ? builtin_image_find("textures", frame->name) : NULL;
    return image != NULL ? int_max(image->width / image->height, 1) : 1;
}

bool texture_visit_files(const struct texture_reference *frame, const struct level_files *files,
                         bool (*visit)(void *context, const char *name), void *context) {
    if (frame->source != TEXTURE_FILE) {
        return true;
    }
    char *name = texture_search(frame, files);
    char *glow = name != NULL ? glow_name(name) : NULL;
    bool goes_on = glow != NULL && visit(context, name) && visit(context, glow);
    free(name);
    free(glow);
    return goes_on;
}

bool level_visit_texture_files(const struct level *level, const struct level_files *files,
                               bool (*visit)(void *context, const char *name), void *context) {
    bool goes_on = texture_visit_files(&level->sky, files, visit, context);
    for (int id = 0; goes_on && id < level->texture_count; id++) {
        struct frame_cursor cursor;
        frame_cursor_begin(&cursor, &level->textures[id], files);
        while (goes_on && frame_cursor_next(&cursor)) {
            goes_on = texture_visit_files(&cursor.frame, files, visit, context);
        }
    }
    for (int i = 0; goes_on && level->defs != NULL && i < level->defs->sheet_count; i++) {
        struct texture_reference sprite = texture_reference_to(level->defs->sheets[i].name);
        goes_on = texture_visit_files(&sprite, files, visit, context);
    }
    return goes_on;
}

static bool find_built_in(struct texture_picture *picture, const char *folder, const char *name,
                          struct error *error) {
    const struct builtin_image *builtin = builtin_find(folder, name);
    if (builtin != NULL) {
        glow_colours_read(&picture->glow, builtin_image_find("ui", "glowing"));
        return builtin_load(&picture->bitmap, builtin, error);
    }
    char names[700] = "";
    size_t used = 0;
    for (int i = 0; i < builtin_image_count && used < sizeof names; i++) {
        if (strcmp(builtin_images[i].folder, folder) == 0) {
            used += snprintf(names + used, sizeof names - used, " %s", builtin_images[i].name);
        }
    }
    return error_set(
        error, "unknown texture '%.60s'; use a .bmp, .png or .xpm file, #rrggbb, or one of:%s",
        name, names);
}

static enum image_file_status read_file(struct bitmap *bitmap, const struct level_files *files,
                                        const char *name, bool decode, struct error *error) {
    *bitmap = (struct bitmap){0};
    FILE *stream;
    enum file_status opened = level_files_open(files, name, MAX_PICTURE_FILE_BYTES, &stream, error);
    if (opened != FILE_OK) {
        return opened == FILE_ABSENT ? IMAGE_FILE_ABSENT : IMAGE_FILE_FAILED;
    }
    enum image_file_status status = image_file_read_stream(bitmap, stream, decode, error);
    fclose(stream);
    if (status != IMAGE_FILE_OK) {
        bitmap_destroy(bitmap);
        error_prefix(error, "%s", level_files_describe(files, name).text);
    }
    return status;
}

bool texture_file_measure(const struct level_files *files, const char *name, int *width,
                          int *height, struct error *error) {
    struct bitmap outline;
    enum image_file_status status = read_file(&outline, files, name, false, error);
    *width = outline.image.width;
    *height = outline.image.height;
    return status == IMAGE_FILE_OK;
}

static bool load_glow(struct texture_picture *picture, const struct level_files *files,
                      const char *picture_name, struct error *error) {
    char *name = glow_name(picture_name);
    if (name == NULL) {
        return error_set(error, "out of memory");
    }
    struct bitmap swatch = {0};
    enum image_file_status status = level_files_size(files, name) >= 0
                                        ? read_file(&swatch, files, name, true, error)
                                        : IMAGE_FILE_ABSENT;
    glow_colours_read(&picture->glow, &swatch.image);
    bitmap_destroy(&swatch);
    free(name);
    return status == IMAGE_FILE_OK || status == IMAGE_FILE_ABSENT;
}

static bool load_file(struct texture_picture *picture, const struct texture_reference *frame,
                      const struct level_files *files, struct report *report, struct error *error) {
    char *name = texture_search(frame, files);
    if (name == NULL) {
        return error_set(error, "out of memory");
    }
    enum image_file_status status = read_file(&picture->bitmap, files, name, true, error);
    if (status == IMAGE_FILE_OK && !load_glow(picture, files, name, error)) {
        status = IMAGE_FILE_FAILED;
    }
    free(name);
    if (status == IMAGE_FILE_OK) {
        return true;
    }
    bool is_damaged_pack = status == IMAGE_FILE_FAILED && files != NULL && files->pack != NULL;
    if (frame->fallback == NULL || is_damaged_pack) {
        return error_prefix(error, "cannot load the texture");
    }
    if (status == IMAGE_FILE_ABSENT) {
        error_set(error, "%.200s is absent", frame->name);
    }
    report_note(report, frame->position, "texture %s; using built-in '%s'", error->text,
                frame->fallback);
    bitmap_destroy(&picture->bitmap);
    return find_built_in(picture, "textures", frame->fallback, error);
}

bool texture_picture_load(struct texture_picture *picture, const struct texture_reference *frame,
                          const char *folder, const struct level_files *files,
                          struct report *report, struct error *error) {
    *picture = (struct texture_picture){0};
    if (frame->source == TEXTURE_COLOUR) {
        struct rgba pixel = {frame->rgb >> 16, frame->rgb >> 8 & 0xff, frame->rgb & 0xff, 255};
        return bitmap_create(&picture->bitmap, &pixel, 1, 1, COLOUR_KEY_NONE, error);
    }
    return frame->source == TEXTURE_FILE ? load_file(picture, frame, files, report, error)
                                         : find_built_in(picture, folder, frame->name, error);
}
