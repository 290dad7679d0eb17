#include "base/path.h"

#include <ctype.h>
#include <glob.h>
#include <limits.h>
#include <stdbool.h>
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

char *path_find_in_any_case(const char *path, size_t exact_length) {
    char *pattern = malloc(strlen(path) * strlen("[aA]") + 1);
    if (pattern == NULL) {
        return NULL;
    }
    char *end = pattern;
    for (size_t i = 0; path[i] != '\0'; i++) {
        int character = (unsigned char)path[i];
        if (i >= exact_length && isalpha(character)) {
            end += sprintf(end, "[%c%c]", tolower(character), toupper(character));
        } else {
            end += sprintf(end, "%s%c", strchr("*?[\\", character) != NULL ? "\\" : "", character);
        }
    }
    *end = '\0';
    glob_t matches = {0};
    bool is_found = glob(pattern, GLOB_NOSORT, NULL, &matches) == 0 && matches.gl_pathc == 1;
    char *found = is_found ? strdup(matches.gl_pathv[0]) : NULL;
    globfree(&matches);
    free(pattern);
    return found;
}
