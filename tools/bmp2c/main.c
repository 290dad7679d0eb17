/* bmp2c turns a BMP file into a C array. See docs/bmp2c.1. */
#include "base/file.h"
#include "emit.h"
#include "identifier.h"
#include "image/bmp.h"
#include "options.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

enum {
    EXIT_USAGE = 2
};

static bool read_image(struct bitmap *bitmap, const struct options *options, struct error *error) {
    FILE *stream = fopen(options->input, "rb");
    if (stream == NULL) {
        return error_set(error, "%s: %s", options->input, strerror(errno));
    }
    struct bmp_header header;
    bool decoded = bmp_read_header(&header, stream, error) &&
                   bmp_read_pixels(bitmap, &header, stream, options->key, error);
    fclose(stream);
    return decoded || error_prefix(error, "%s", options->input);
}

static bool flush_standard_output(struct error *error) {
    return (fflush(stdout) == 0 && !ferror(stdout)) ||
           error_set(error, "standard output: %s", strerror(errno));
}

/* Leaves the draft zeroed where there is no `path`. */
static bool write_draft(struct file_draft *draft, const char *path,
                        void (*emit)(FILE *, const struct array *), const struct array *array,
                        struct error *error) {
    if (path == NULL) {
        return true;
    }
    if (!file_draft_begin(draft, path, error)) {
        return false;
    }
    emit(draft->stream, array);
    return file_draft_sync(draft, error);
}

/* Neither file is replaced until both are written, so a failure cannot leave them disagreeing. */
static bool write_outputs(const struct options *options, const struct array *array,
                          struct error *error) {
    struct file_draft header = {0};
    struct file_draft source = {0};
    bool written = write_draft(&header, options->header, emit_header, array, error) &&
                   write_draft(&source, options->output, emit_source, array, error);
    if (written && options->output == NULL) {
        emit_source(stdout, array);
        written = flush_standard_output(error);
    }
    written = written && (source.stream == NULL || file_draft_commit(&source, error)) &&
              (header.stream == NULL || file_draft_commit(&header, error));
    file_draft_abandon(&header);
    file_draft_abandon(&source);
    return written;
}

static bool convert(const struct options *options, struct error *error) {
    char *name =
        options->name != NULL ? strdup(options->name) : identifier_from_path(options->input);
    if (name == NULL) {
        return error_set(error, "out of memory");
    }
    struct bitmap bitmap = {0};
    bool converted = read_image(&bitmap, options, error);
    if (converted) {
        int count = bitmap.image.width * bitmap.image.height;
        struct array array = {name,
                              bitmap.image.width,
                              bitmap.image.height,
                              bitmap.storage,
                              options->packs ? texels_pack(bitmap.storage, count) : count,
                              options->packs};
        converted = write_outputs(options, &array, error);
    }
    bitmap_destroy(&bitmap);
    free(name);
    return converted;
}

static bool check_distinct(const char *first, const char *second, struct error *error) {
    return first == NULL || second == NULL || !file_is_same(first, second) ||
           error_set(error, "%s and %s are the same file", first, second);
}

static bool run(const struct options *options, struct error *error) {
    if (options->action == ACTION_CONVERT) {
        return convert(options, error);
    }
    fputs(options->action == ACTION_HELP ? options_help : "bmp2c " VERSION "\n", stdout);
    return flush_standard_output(error);
}

int main(int argc, char **argv) {
    signal(SIGXFSZ, SIG_IGN); /* A size limit then fails the write, and the draft is removed. */
    struct options options;
    struct error error;
    if (!options_parse(&options, argc, argv, &error) ||
        !check_distinct(options.input, options.output, &error) ||
        !check_distinct(options.input, options.header, &error) ||
        !check_distinct(options.output, options.header, &error)) {
        fprintf(stderr, "bmp2c: %s; see 'bmp2c --help'\n", error.text);
        return EXIT_USAGE;
    }
    if (!run(&options, &error)) {
        fprintf(stderr, "bmp2c: %s\n", error.text);
        return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}
