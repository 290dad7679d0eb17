#include "app/loading/used_files.h"

#include "base/path.h"
#include "render/textures/texture_source.h"

#include <stdlib.h>

struct file_visitor {
    const struct level_files *files;
    bool (*visit)(void *context, const char *path);
    void *context;
};

static bool visit_name(void *context, const char *name) {
    const struct file_visitor *visitor = context;
    char *path = level_files_locate(visitor->files, name);
    bool goes_on = path == NULL || visitor->visit(visitor->context, path);
    free(path);
    return goes_on;
}

bool used_files_visit(const struct loaded_level *loaded,
                      bool (*visit)(void *context, const char *path), void *context) {
    const struct level_files *files = &loaded->files;
    struct level_files top = {files->pack, MANIFEST_NAME};
    struct file_visitor beside = {files, visit, context};
    struct file_visitor at_top = {files->pack != NULL ? &top : files, visit, context};
    return (loaded->source.path == NULL || visit(context, loaded->path)) &&
           (files->pack == NULL || (visit_name(&beside, path_file_name(files->path)) &&
                                    visit_name(&at_top, MANIFEST_NAME))) &&
           visit_name(&at_top, THINGS_NAME) &&
           level_visit_texture_files(&loaded->level, files, visit_name, &beside) &&
           level_visit_sound_files(&loaded->level, files, visit_name, &beside);
}
