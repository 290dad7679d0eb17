/* The definitions of data/defs, embedded at build time. */
#include "base/embedded_file.h"
#include "defs/defs.h"

#include <stdlib.h>

extern const struct embedded_file builtin_defs_files[];
extern const int builtin_defs_file_count;

/* A mistake is the program's own, so its line is not one of the file that `report` is about. */
static bool read_builtin(struct defs *defs, const struct embedded_file *file,
                         struct report *report) {
    struct report mistakes = {0};
    struct error error;
    bool is_read = defs_read(defs, file->text, &mistakes) ||
                   report_to_error(&mistakes, file->file_name, &error);
    report_destroy(&mistakes);
    return is_read ||
           report_error(report, (struct file_position){0}, "built with data/defs/%s", error.text);
}

struct defs *defs_create(struct report *report) {
    struct defs *defs = calloc(1, sizeof *defs);
    if (defs == NULL) {
        report_error(report, (struct file_position){0}, "out of memory");
        return NULL;
    }
    bool is_read = true;
    for (int i = 0; is_read && i < builtin_defs_file_count; i++) {
        is_read = read_builtin(defs, &builtin_defs_files[i], report);
    }
    /* A file that takes the place of a built-in picture has texels of another size. */
    for (int type = 0; type < DEF_TYPE_COUNT; type++) {
        for (int i = 0; i < defs->counts[type]; i++) {
            ((struct def *)defs_at(defs, type, i))->has_own_texels = false;
        }
    }
    defs->explosion = defs_find(defs, DEF_EFFECT, span_of("explosion"));
    defs->spark = defs_find(defs, DEF_EFFECT, span_of("spark"));
    defs->breach = defs_find(defs, DEF_EFFECT, span_of("breach"));
    defs->teleport = defs_find(defs, DEF_EFFECT, span_of("teleport-flash"));
    defs->repair = defs_find(defs, DEF_EFFECT, span_of("repair-sparks"));
    defs->rubble = defs_find(defs, DEF_THING, span_of("rubble"));
    if (!is_read) {
        free(defs);
        return NULL;
    }
    return defs;
}
