/* Takes the place of archive.c in a build without libzip. */
#include "level/pack/archive.h"

static bool refuse(struct error *error) {
    return error_set(error, "this raybreach was built without libzip; unzip the pack, and play the "
                            "folder");
}

struct archive *archive_open(FILE *stream, struct file_list *list, struct error *error) {
    (void)list;
    fclose(stream);
    refuse(error);
    return NULL;
}

void archive_close(struct archive *archive) {
    (void)archive;
}

bool archive_unpack(struct archive *archive, const struct pack_file *file, FILE *target,
                    struct error *error) {
    (void)archive;
    (void)file;
    (void)target;
    return refuse(error);
}
