#include "base/file.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/stat.h>

enum file_status file_open(FILE **stream, const char *path, struct error *error) {
    *stream = NULL;
    struct stat status;
    if (stat(path, &status) != 0) {
        bool absent = errno == ENOENT || errno == ENOTDIR;
        error_from_errno(error, path);
        return absent ? FILE_ABSENT : FILE_FAILED;
    }
    if (!S_ISREG(status.st_mode)) {
        error_set(error, "%s: is a %s, not a file", path,
                  S_ISDIR(status.st_mode) ? "directory" : "pipe or device");
        return FILE_FAILED;
    }
    *stream = fopen(path, "rbe");
    if (*stream == NULL) {
        error_from_errno(error, path);
        return FILE_FAILED;
    }
    return FILE_OK;
}

static bool read_whole(struct file_contents *contents, FILE *stream, const char *path, size_t limit,
                       struct error *error) {
    struct stat status;
    if (fstat(fileno(stream), &status) != 0) {
        return error_from_errno(error, path);
    }
    if ((unsigned long long)status.st_size > limit) {
        bool megabytes = limit % (1 << 20) == 0;
        return error_set(error, "%s: is larger than the limit of %zu %s", path,
                         megabytes ? limit >> 20 : limit, megabytes ? "MB" : "bytes");
    }
    char *bytes = malloc((size_t)status.st_size + 1);
    if (bytes == NULL) {
        return error_from_errno(error, path);
    }
    size_t size = fread(bytes, 1, (size_t)status.st_size, stream);
    if (ferror(stream)) {
        error_from_errno(error, path);
        free(bytes);
        return false;
    }
    bytes[size] = '\0';
    *contents = (struct file_contents){bytes, size};
    return true;
}

enum file_status file_read(struct file_contents *contents, const char *path, size_t limit,
                           struct error *error) {
    *contents = (struct file_contents){0};
    FILE *stream;
    enum file_status status = file_open(&stream, path, error);
    if (status != FILE_OK) {
        return status;
    }
    bool complete = read_whole(contents, stream, path, limit, error);
    fclose(stream);
    return complete ? FILE_OK : FILE_FAILED;
}
