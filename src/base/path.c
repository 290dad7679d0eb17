#include "base/path.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum {
    MAX_LINKS_FOLLOWED = 40, /* as in the kernel */
};

char *path_beside(const char *path, const char *name) {
    const char *slash = strrchr(path, '/');
    int folder_length = slash == NULL || name[0] == '/' ? 0 : (int)(slash - path) + 1;
    char *joined;
    return asprintf(&joined, "%.*s%s", folder_length, path, name) < 0 ? NULL : joined;
}

char *path_follow_links(const char *path) {
    char *current = strdup(path);
    for (int links = 0; current != NULL && links < MAX_LINKS_FOLLOWED; links++) {
        char destination[PATH_MAX] = "";
        if (readlink(current, destination, sizeof destination - 1) < 0) {
            break;
        }
        char *next = path_beside(current, destination);
        free(current);
        current = next;
    }
    return current;
}
