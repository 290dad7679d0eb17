#include "render/textures/texture_search.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    MAX_FOLDERS_ABOVE = 8
};

/* Only a cub3D map gives its pictures a fallback. */
static bool may_search(const struct texture_reference *frame, const struct level_files *files) {
    return frame->fallback != NULL && frame->name[0] != '/' && files != NULL &&
           files->path[0] != '\0' && files->pack == NULL;
}

/* NULL if the folder has no such file. */
static char *find_in(const char *folder, const char *name, const struct level_files *files) {
    char *path = NULL;
    if (asprintf(&path, "%s/%s", folder, name) < 0) {
        return NULL;
    }
    if (level_files_size(files, path) < 0) {
        free(path);
        return NULL;
    }
    return path;
}

char *texture_search(const struct texture_reference *frame, const struct level_files *files) {
    if (!may_search(frame, files) || level_files_size(files, frame->name) >= 0) {
        return strdup(frame->name);
    }
    char folder[PATH_MAX];
    char *found =
        getcwd(folder, sizeof folder) != NULL ? find_in(folder, frame->name, files) : NULL;
    char *end = folder;
    for (int up = 0; found == NULL && up < MAX_FOLDERS_ABOVE; up++) {
        end = stpcpy(end, up == 0 ? ".." : "/..");
        found = find_in(folder, frame->name, files);
    }
    return found != NULL ? found : strdup(frame->name);
}
