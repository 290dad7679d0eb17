/* bmp2c turns BMP files into C arrays. See docs/bmp2c.1. */
#include "base/file_draft.h"
#include "emit.h"
#include "identifier.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum {
    EXIT_USAGE = 2
};

static bool flush_standard_output(struct error *error) {
    return (fflush(stdout) == 0 && !ferror(stdout)) || error_from_errno(error, "standard output");
}

/* Leaves the draft zeroed where there is no `path`. */
static bool write_draft(struct file_draft *draft, const char *path,
                        void (*emit)(FILE *, const struct array *, const struct options *),
                        const struct array *arrays, const struct options *options,
                        struct error *error) {
    if (path == NULL) {
        return true;
    }
    if (!file_draft_begin(draft, path, error)) {
        return false;
    }
    emit(draft->stream, arrays, options);
    return file_draft_sync(draft, error);
}

/* Neither file is replaced until both are written, so a failure cannot leave them disagreeing. */
static bool write_outputs(const struct options *options, const struct array *arrays,
                          struct error *error) {
    struct file_draft header = {0};
    struct file_draft source = {0};
    bool written = write_draft(&header, options->header, emit_header, arrays, options, error) &&
                   write_draft(&source, options->output, emit_source, arrays, options, error);
    if (written && options->output == NULL) {
        emit_source(stdout, arrays, options);
        written = flush_standard_output(error);
    }
    written = written && (source.stream == NULL || file_draft_commit(&source, error)) &&
              (header.stream == NULL || file_draft_commit(&header, error));
    file_draft_abandon(&header);
    file_draft_abandon(&source);
    return written;
}

static bool check_distinct(const char *first, const char *second, struct error *error) {
    return first == NULL || second == NULL || !file_is_same(first, second) ||
           error_set(error, "%s and %s are the same file", first, second);
}

static bool check_files(const struct options *options, struct error *error) {
    for (int i = 0; i < options->input_count; i++) {
        const char *input =
            is_standard_input(options->inputs[i]) ? "/dev/stdin" : options->inputs[i];
        if (!check_distinct(input, options->output, error) ||
            !check_distinct(input, options->header, error)) {
            return false;
        }
    }
    return check_distinct(options->output, options->header, error);
}

static bool name_arrays(struct array *arrays, const struct options *options, struct error *error) {
    for (int i = 0; i < options->input_count; i++) {
        const char *input = options->inputs[i];
        arrays[i].name = options->name != NULL      ? strdup(options->name)
                         : is_standard_input(input) ? strdup("image")
                                                    : identifier_from_path(input);
        if (arrays[i].name == NULL) {
            return error_set(error, "out of memory");
        }
    }
    return true;
}

/* Case does not tell names apart, as their macros are in capitals. */
static bool check_names(const struct array *arrays, const struct options *options,
                        struct error *error) {
    for (int i = 0; i < options->input_count; i++) {
        for (int earlier = 0; earlier < i; earlier++) {
            if (strcasecmp(arrays[earlier].name, arrays[i].name) == 0) {
                return error_set(error, "%s and %s would both be named %s; rename one",
                                 options->inputs[earlier], options->inputs[i], arrays[i].name);
            }
        }
    }
    return true;
}

static int fail(int status, const struct error *error) {
    fprintf(stderr, "bmp2c: %s%s\n", error->text,
            status == EXIT_USAGE ? "; see 'bmp2c --help'" : "");
    return status;
}

/* `arrays` has room for one for each input. Returns the exit status. */
static int convert(struct array *arrays, const struct options *options) {
    struct error error;
    if (!name_arrays(arrays, options, &error)) {
        return fail(EXIT_FAILURE, &error);
    }
    if (!check_files(options, &error) || !check_names(arrays, options, &error)) {
        return fail(EXIT_USAGE, &error);
    }
    for (int i = 0; i < options->input_count; i++) {
        if (!array_read(&arrays[i], options->inputs[i], options, &error)) {
            return fail(EXIT_FAILURE, &error);
        }
    }
    return write_outputs(options, arrays, &error) ? EXIT_SUCCESS : fail(EXIT_FAILURE, &error);
}

int main(int argc, char **argv) {
    signal(SIGXFSZ, SIG_IGN); /* A size limit then fails the write, and the draft is removed. */
    struct options options;
    struct error error;
    if (!options_parse(&options, argc, argv, &error)) {
        return fail(EXIT_USAGE, &error);
    }
    if (options.action != ACTION_CONVERT) {
        fputs(options.action == ACTION_HELP ? options_help : "bmp2c " VERSION "\n", stdout);
        return flush_standard_output(&error) ? EXIT_SUCCESS : fail(EXIT_FAILURE, &error);
    }
    struct array *arrays = calloc(options.input_count, sizeof *arrays);
    if (arrays == NULL) {
        error_set(&error, "out of memory");
        return fail(EXIT_FAILURE, &error);
    }
    int status = convert(arrays, &options);
    for (int i = 0; i < options.input_count; i++) {
        array_destroy(&arrays[i]);
    }
    free(arrays);
    return status;
}
