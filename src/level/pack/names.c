#include "level/pack/names.h"

#include "base/path.h"

#include <stdio.h>

static bool add_part(struct pack_name *result, const char *part, size_t length) {
    size_t used = strlen(result->text);
    if (length == 0 || (length == 1 && part[0] == '.')) {
        return true;
    }
    if (length == 2 && part[0] == '.' && part[1] == '.') {
        char *slash = strrchr(result->text, '/');
        *(slash != NULL ? slash : result->text) = '\0';
        return used > 0;
    }
    return (size_t)snprintf(result->text + used, sizeof result->text - used, "%s%.*s",
                            used > 0 ? "/" : "", (int)length, part) < sizeof result->text - used;
}

bool pack_name_resolve(struct pack_name *result, const char *beside, const char *name) {
    *result = (struct pack_name){0};
    bool has_drive = name[0] != '\0' && name[1] == ':';
    bool is_inside =
        name[0] != '/' && name[0] != '\\' && !has_drive &&
        add_part(result, beside,
                 strrchr(beside, '/') != NULL ? (size_t)(path_file_name(beside) - beside) - 1 : 0);
    while (is_inside && *name != '\0') {
        size_t length = strcspn(name, "/\\");
        is_inside = add_part(result, name, length);
        name += length + (name[length] != '\0');
    }
    return is_inside;
}

bool pack_name_is_hidden(const char *name) {
    return name[0] == '.' || strstr(name, "/.") != NULL || strstr(name, "__MACOSX") != NULL;
}
