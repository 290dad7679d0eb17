/* What an open pack holds, and finding and reading its files. pack.h opens one. */
#pragma once

#include "base/file.h"
#include "level/pack/file_list.h"
#include "level/pack/manifest.h"
#include "level/pack/names.h"

#include <limits.h>

enum {
    BUILT_IN_PACK_ID = 0
};

struct pack {
    char path[PATH_MAX]; /* empty for the built-in one */
    /* Of its name and author, so that progress follows it when it is moved, zipped or updated. */
    uint32_t id;
    struct manifest manifest;
    struct report report; /* on the manifest */
    struct file_list files;
    struct archive *archive; /* NULL unless it is a zip */
    struct pack_name top;    /* the name of its manifest, which may be in a folder of the zip */
};

/* NULL for the built-in one. */
static inline const char *pack_path(const struct pack *pack) {
    return pack->path[0] != '\0' ? pack->path : NULL;
}

/* For messages, such as "castle.zip/gate.level". */
struct error pack_describe(const struct pack *pack, const char *name);

/* `name` is looked for beside the file `beside`, then at the top of the pack. Like the functions
 * below, it sets `error`, which starts with the file's description, unless all is well. */
enum file_status pack_find(const struct pack *pack, const char *beside, const char *name,
                           const struct pack_file **file, struct error *error);

/* NULL on failure. A file over `limit` bytes, which is a whole number of MB, is refused unread. */
FILE *pack_open_file(const struct pack *pack, const struct pack_file *file, size_t limit,
                     struct error *error);
bool pack_read_file(const struct pack *pack, const struct pack_file *file, size_t limit,
                    struct file_contents *contents, struct error *error);

/* Unpacks every file of a zip, to see that none is damaged. */
bool pack_verify(const struct pack *pack, struct error *error);
