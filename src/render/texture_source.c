#include "render/texture_source.h"

#include "base/file.h"
#include "base/path.h"
#include "image/builtin.h"
#include "image/image_file.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* For the caller to free; NULL when out of memory. */
static char *file_path(const struct texture_reference *reference, const char *level_path) {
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

/* NAME.glow.EXT for NAME.EXT, likewise. */
static char *glow_path(const char *path) {
    const char *dot = strrchr(path_file_name(path), '.');
    int stem = (int)(dot != NULL ? dot - path : (ptrdiff_t)strlen(path));
    char *glow = NULL;
    return asprintf(&glow, "%.*s.glow%s", stem, path, path + stem) >= 0 ? glow : NULL;
}

void frame_cursor_begin(struct frame_cursor *cursor, const struct texture_reference *reference,
                        const char *level_path) {
    cursor->frame = *reference;
    cursor->is_done = false;
    cursor->is_list = reference->source != TEXTURE_COLOUR && reference->fallback == NULL &&
                      strchr(reference->name, ',') != NULL;
    if (cursor->is_list) {
        cursor->rest = span_of(reference->name);
        /* A comma may be part of a file's name. */
        char *path = reference->source == TEXTURE_FILE ? file_path(reference, level_path) : NULL;
        cursor->is_list = path == NULL || access(path, F_OK) != 0;
        free(path);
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

bool texture_visit_files(const struct texture_reference *frame, const char *level_path,
                         bool (*visit)(void *context, const char *path), void *context) {
    if (frame->source != TEXTURE_FILE) {
        return true;
    }
    char *path = file_path(frame, level_path);
    char *glow = path != NULL ? glow_path(path) : NULL;
    bool goes_on = glow != NULL && visit(context, path) && visit(context, glow);
    free(path);
    free(glow);
    return goes_on;
}

bool level_visit_texture_files(const struct level *level, const char *level_path,
                               bool (*visit)(void *context, const char *path), void *context) {
    bool goes_on = texture_visit_files(&level->sky, level_path, visit, context);
    for (int id = 0; goes_on && id < level->texture_count; id++) {
        struct frame_cursor cursor;
        frame_cursor_begin(&cursor, &level->textures[id], level_path);
        while (goes_on && frame_cursor_next(&cursor)) {
            goes_on = texture_visit_files(&cursor.frame, level_path, visit, context);
        }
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
    return error_set(error,
                     "unknown texture '%.60s'; use a .bmp or .png file, #rrggbb, or one of:%s",
                     name, names);
}

static bool load_glow(struct texture_picture *picture, const char *picture_path,
                      struct error *error) {
    char *path = glow_path(picture_path);
    if (path == NULL) {
        return error_set(error, "out of memory");
    }
    struct bitmap swatch = {0};
    enum image_file_status status =
        access(path, F_OK) == 0 ? image_file_load(&swatch, path, error) : IMAGE_FILE_ABSENT;
    glow_colours_read(&picture->glow, &swatch.image);
    bitmap_destroy(&swatch);
    free(path);
    return status == IMAGE_FILE_OK || status == IMAGE_FILE_ABSENT;
}

static bool load_file(struct texture_picture *picture, const struct texture_reference *frame,
                      const char *level_path, struct report *report, struct error *error) {
    char *path = file_path(frame, level_path);
    if (path == NULL) {
        return error_set(error, "out of memory");
    }
    enum image_file_status status = image_file_load(&picture->bitmap, path, error);
    if (status == IMAGE_FILE_OK && !load_glow(picture, path, error)) {
        status = IMAGE_FILE_FAILED;
    }
    free(path);
    if (status == IMAGE_FILE_OK) {
        return true;
    }
    if (status == IMAGE_FILE_FAILED || frame->fallback == NULL) {
        return error_prefix(error, "cannot load the texture");
    }
    report_note(report, frame->position, "texture %.200s is %s; using built-in '%s'", frame->name,
                status == IMAGE_FILE_ABSENT ? "absent" : "neither BMP nor PNG", frame->fallback);
    return find_built_in(picture, "textures", frame->fallback, error);
}

bool texture_picture_load(struct texture_picture *picture, const struct texture_reference *frame,
                          const char *folder, const char *level_path, struct report *report,
                          struct error *error) {
    *picture = (struct texture_picture){0};
    if (frame->source == TEXTURE_COLOUR) {
        struct rgba pixel = {frame->rgb >> 16, frame->rgb >> 8 & 0xff, frame->rgb & 0xff, 255};
        return bitmap_create(&picture->bitmap, &pixel, 1, 1, COLOUR_KEY_NONE, error);
    }
    return frame->source == TEXTURE_FILE ? load_file(picture, frame, level_path, report, error)
                                         : find_built_in(picture, folder, frame->name, error);
}
