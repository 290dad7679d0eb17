#include "level/pack/archive.h"

#include "base/limits.h"
#include "level/pack/names.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <zip.h>

enum {
    /* libzip holds a zip's whole directory in memory before it can be asked how many files there
     * are. This is room for as many as a pack may have, and for macOS's twin of each. */
    MAX_DIRECTORY_BYTES = 3 << 20,
};

struct archive {
    zip_t *zip;
    FILE *stream;
    int64_t size;
    int64_t readable_bytes; /* that libzip may still read */
    zip_error_t failure;    /* of the stream */
};

static zip_int64_t fail_with(struct archive *archive, int code) {
    zip_error_set(&archive->failure, code, errno);
    return -1;
}

static zip_int64_t read_bytes(struct archive *archive, void *data, zip_uint64_t length) {
    size_t count = fread(data, 1, length, archive->stream);
    archive->readable_bytes -= (int64_t)count;
    return archive->readable_bytes < 0 || ferror(archive->stream) ? fail_with(archive, ZIP_ER_READ)
                                                                  : (zip_int64_t)count;
}

static zip_int64_t seek(struct archive *archive, void *data, zip_uint64_t length) {
    zip_int64_t offset = zip_source_seek_compute_offset(ftello(archive->stream), archive->size,
                                                        data, length, &archive->failure);
    return offset < 0 ? -1 : fseeko(archive->stream, offset, SEEK_SET);
}

static zip_int64_t describe(const struct archive *archive, zip_stat_t *status) {
    zip_stat_init(status);
    status->valid = ZIP_STAT_SIZE;
    status->size = archive->size;
    return sizeof *status;
}

/* How libzip reads the stream. It is offered no way to write. */
static zip_int64_t serve(void *context, void *data, zip_uint64_t length, zip_source_cmd_t command) {
    struct archive *archive = context;
    switch (command) {
    case ZIP_SOURCE_SUPPORTS:
        return ZIP_SOURCE_SUPPORTS_SEEKABLE;
    case ZIP_SOURCE_OPEN:
        return fseeko(archive->stream, 0, SEEK_SET);
    case ZIP_SOURCE_READ:
        return read_bytes(archive, data, length);
    case ZIP_SOURCE_SEEK:
        return seek(archive, data, length);
    case ZIP_SOURCE_TELL:
        return ftello(archive->stream);
    case ZIP_SOURCE_STAT:
        return describe(archive, data);
    case ZIP_SOURCE_ERROR:
        return zip_error_to_data(&archive->failure, data, length);
    case ZIP_SOURCE_CLOSE:
    case ZIP_SOURCE_FREE:
        return 0;
    default:
        return fail_with(archive, ZIP_ER_OPNOTSUPP);
    }
}

static bool explain(zip_error_t *cause, struct error *error) {
    switch (zip_error_code_zip(cause)) {
    case ZIP_ER_NOPASSWD:
    case ZIP_ER_ENCRNOTSUPP:
        return error_set(error, "it needs a password; zip it again without one");
    case ZIP_ER_COMPNOTSUPP:
        return error_set(error, "it is compressed in an unusual way; zip it again with Deflate");
    default:
        return error_set(error, "the zip is damaged or cut short (%s); copy or make it again",
                         zip_error_strerror(cause));
    }
}

static bool read_directory(struct archive *archive, struct error *error) {
    zip_error_t cause;
    zip_error_init(&cause);
    zip_source_t *source = zip_source_function_create(serve, archive, &cause);
    archive->readable_bytes = MAX_DIRECTORY_BYTES;
    archive->zip = source != NULL ? zip_open_from_source(source, ZIP_RDONLY, &cause) : NULL;
    if (archive->zip == NULL) {
        zip_source_free(source);
        explain(&cause, error);
    }
    zip_error_fini(&cause);
    if (archive->readable_bytes < 0) {
        return error_set(error, "its list of files is over %d MB; the limit is %d files a pack",
                         MAX_DIRECTORY_BYTES >> 20, MAX_PACK_FILES);
    }
    archive->readable_bytes = INT64_MAX;
    return archive->zip != NULL;
}

static bool is_plain_file(zip_t *zip, int index) {
    zip_uint8_t system = 0;
    zip_uint32_t attributes = 0;
    zip_file_get_external_attributes(zip, index, 0, &system, &attributes);
    mode_t type = attributes >> 16 & S_IFMT;
    return system != ZIP_OPSYS_UNIX || type == 0 || type == S_IFREG;
}

static bool list_entry(zip_t *zip, int index, struct file_list *list, struct error *error) {
    zip_stat_t entry;
    struct pack_name name;
    if (zip_stat_index(zip, index, ZIP_FL_ENC_GUESS, &entry) != 0) {
        return explain(zip_get_error(zip), error);
    }
    if (!pack_name_resolve(&name, "", entry.name)) {
        return error_set(error, "the name '%.200s' leads outside the pack, or is too long",
                         entry.name);
    }
    if (name.text[0] == '\0' || strchr("/\\", entry.name[strlen(entry.name) - 1]) != NULL) {
        return true;
    }
    /* Packing adds little to a file at worst. Any more would only be there to waste time. */
    if (entry.comp_size / 2 > entry.size && entry.comp_size > 1024) {
        return error_set(error, "the zip is damaged: %s is not of the size that it is said to be",
                         name.text);
    }
    struct pack_file file = {.size = entry.size > INT64_MAX ? INT64_MAX : (int64_t)entry.size,
                             .index = index,
                             .is_plain = is_plain_file(zip, index)};
    return file_list_add(list, name.text, file, error);
}

struct archive *archive_open(FILE *stream, struct file_list *list, struct error *error) {
    struct archive *archive = calloc(1, sizeof *archive);
    if (archive == NULL) {
        fclose(stream);
        error_set(error, "out of memory");
        return NULL;
    }
    fseeko(stream, 0, SEEK_END);
    *archive = (struct archive){.stream = stream, .size = ftello(stream)};
    zip_error_init(&archive->failure);
    bool is_sound = read_directory(archive, error);
    for (int i = 0; is_sound && i < zip_get_num_entries(archive->zip, 0); i++) {
        is_sound = list_entry(archive->zip, i, list, error);
    }
    if (!is_sound) {
        archive_close(archive);
        return NULL;
    }
    return archive;
}

void archive_close(struct archive *archive) {
    if (archive != NULL) {
        zip_discard(archive->zip);
        zip_error_fini(&archive->failure);
        fclose(archive->stream);
        free(archive);
    }
}

bool archive_unpack(struct archive *archive, const struct pack_file *file, FILE *target,
                    struct error *error) {
    zip_file_t *source = zip_fopen_index(archive->zip, file->index, 0);
    if (source == NULL) {
        return explain(zip_get_error(archive->zip), error);
    }
    char chunk[16384];
    int64_t left = file->size;
    zip_int64_t count;
    while ((count = zip_fread(source, chunk, sizeof chunk)) > 0 && count <= left) {
        if (target != NULL) {
            fwrite(chunk, 1, count, target);
        }
        left -= count;
    }
    bool is_whole = count == 0 && left == 0;
    if (count < 0) {
        explain(zip_file_get_error(source), error);
    } else if (!is_whole) {
        error_set(error, "the zip is damaged: this file is not of the size that it is said to be");
    }
    zip_fclose(source);
    return is_whole;
}
