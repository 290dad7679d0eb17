#include "app/cli/autoplay.h"
#include "app/cli/check.h"
#include "app/cli/endless.h"
#include "app/cli/named_file.h"
#include "app/cli/option_table.h"
#include "app/cli/screenshot.h"
#include "app/cli/timedemo.h"
#include "app/loop.h"
#include "app/modes/attract.h"
#include "app/store/profile.h"
#include "platform/doctor.h"
#include "render/kernels/kernels.h"

#include <errno.h>
#include <malloc.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

enum {
    EXIT_USAGE = 2
};

static int complain(int status, const struct error *error) {
    fprintf(stderr, "raybreach: %s%s\n", error->text,
            status == EXIT_USAGE ? "; see raybreach --help" : "");
    return status;
}

static struct level_source file_to_open(const struct options *options) {
    if (options_load_level(options)) {
        return options->level;
    }
    if (options->task == TASK_PLAY || options->task == TASK_EDIT) {
        return (struct level_source){0};
    }
    if (options->endless.is_asked) {
        return (struct level_source){.seed = options->endless.seed, .depth = 1};
    }
    return (struct level_source){.number = options->task == TASK_TIMEDEMO ? TIMEDEMO_LEVEL : 1};
}

/* Prints what is wrong with it. NULL if it cannot be played. */
static struct loaded_level *open_or_complain(struct level_source source) {
    struct error error;
    struct loaded_level *loaded = named_file_open(source, &error);
    if (loaded == NULL) {
        complain(EXIT_FAILURE, &error);
        return NULL;
    }
    report_print(&loaded->report, "raybreach: ", named_file_name(loaded, source).text, stderr);
    if (loaded->report.error_count > 0) {
        loaded_level_destroy(loaded);
        return NULL;
    }
    return loaded;
}

static int run_with_view(const struct options *options, struct view *view) {
    struct error error;
    struct loaded_level *loaded = NULL;
    struct level_source source = file_to_open(options);
    if (level_source_is_set(source) && (loaded = open_or_complain(source)) == NULL) {
        return EXIT_FAILURE;
    }
    bool is_done = options->task == TASK_SCREENSHOT ? screenshot_run(options, loaded, view, &error)
                   : options->task == TASK_TIMEDEMO ? timedemo_run(options, loaded, view, &error)
                                                    : loop_play(options, loaded, view, &error);
    return is_done ? EXIT_SUCCESS : complain(EXIT_FAILURE, &error);
}

static int run_with_renderer(const struct options *options) {
    struct error error;
    if (kernels_select(options->simd, &error) == NULL) {
        return complain(EXIT_USAGE, &error);
    }
    struct renderer *renderer = renderer_create(options->threads, options->simd, &error);
    if (renderer == NULL) {
        return complain(EXIT_FAILURE, &error);
    }
    struct view *view = view_create(renderer, &error);
    int status = view != NULL ? run_with_view(options, view) : complain(EXIT_FAILURE, &error);
    view_destroy(view);
    renderer_destroy(renderer);
    return status;
}

static int run_autoplay(const struct options *options) {
    struct error error;
    bool has_finished = false;
    struct loaded_level *loaded = open_or_complain(file_to_open(options));
    if (loaded != NULL && !autoplay_run(options, loaded, &has_finished, &error)) {
        return complain(EXIT_FAILURE, &error);
    }
    return has_finished ? EXIT_SUCCESS : EXIT_FAILURE;
}

static int run_endless_autoplay(const struct options *options) {
    struct error error;
    bool has_finished = false;
    if (!endless_autoplay(options, &has_finished, &error)) {
        return complain(EXIT_FAILURE, &error);
    }
    return has_finished ? EXIT_SUCCESS : EXIT_FAILURE;
}

static int run_generate(const struct options *options) {
    struct error error;
    return endless_print_floor(options, &error) ? EXIT_SUCCESS : complain(EXIT_FAILURE, &error);
}

static int run_doctor(const struct options *options) {
    struct settings settings = profile_peek_settings();
    doctor_report(stdout, settings_sound_device(&settings, &options->overrides));
    return EXIT_SUCCESS;
}

static int run(const struct options *options) {
    switch (options->task) {
    case TASK_HELP:
        option_table_print_help(stdout);
        return EXIT_SUCCESS;
    case TASK_VERSION:
        puts("raybreach " RAYBREACH_VERSION);
        return EXIT_SUCCESS;
    case TASK_DOCTOR:
        return run_doctor(options);
    case TASK_CHECK:
        return check_run(options->level) ? EXIT_SUCCESS : EXIT_FAILURE;
    case TASK_AUTOPLAY:
        return options->endless.is_asked ? run_endless_autoplay(options) : run_autoplay(options);
    case TASK_GENERATE:
        return run_generate(options);
    default:
        return run_with_renderer(options);
    }
}

int main(int argc, char **argv) {
    struct options options;
    struct error error;
    if (!options_parse(&options, argc, argv, &error)) {
        return complain(EXIT_USAGE, &error);
    }
    signal(SIGXFSZ, SIG_IGN); /* A file size limit is then an error like a full disk. */
#ifdef M_ARENA_MAX
    mallopt(M_ARENA_MAX, 1); /* A heap for each thread would add up under a memory limit. */
#endif
    int status = run(&options);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        error_set(&error, "standard output: %s", strerror(errno));
        return complain(EXIT_FAILURE, &error);
    }
    return status;
}
