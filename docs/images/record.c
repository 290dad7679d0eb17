/* Saves frames of the running game, for `retake`. It takes raybreach's options and opens no
 * device. With --autoplay the autopilot plays the level. Each line of standard input is one of:
 *
 *     wait TICKS
 *     key NAME        taps a key, named as in settings.ini
 *     shot FILE.png
 */
#include "app/app.h"
#include "app/flow/ticker.h"
#include "app/input/control.h"
#include "app/modes/attract.h"
#include "image/image_file.h"

#include <err.h>
#include <stdlib.h>
#include <string.h>

enum {
    TICKS_TO_SETTLE = 20 /* light catches up with a change over several frames */
};

struct recording {
    struct options options;
    struct view *view;
    struct surface frame;
    struct attract *attract; /* one of these two is NULL */
    struct app *app;
    int64_t now_ns;
    struct error error;
};

static void require(bool has_worked, const struct recording *recording) {
    if (!has_worked) {
        errx(EXIT_FAILURE, "%s", recording->error.text);
    }
}

static void draw(struct recording *recording) {
    if (recording->app != NULL) {
        app_draw(recording->app, &recording->frame, NULL);
        return;
    }
    struct settings defaults = settings_default();
    struct view_request request = settings_view_request(&defaults, &recording->options.overrides);
    request.use_key = "F";
    attract_draw(recording->attract, recording->view, request, &recording->frame);
}

static void wait_ticks(struct recording *recording, long ticks) {
    for (; ticks > 0; ticks--) {
        if (recording->app != NULL) {
            recording->now_ns += TICK_NS;
            app_advance(recording->app, recording->now_ns);
        } else {
            require(attract_advance(recording->attract, recording->view, &recording->error),
                    recording);
        }
        if (ticks <= TICKS_TO_SETTLE) {
            draw(recording);
        }
    }
}

static void tap(struct app *app, int control) {
    app_handle_input(app, &(struct user_input){.kind = INPUT_BUTTON, .code = control, .value = 1});
    app_handle_input(app, &(struct user_input){.kind = INPUT_BUTTON, .code = control, .value = 0});
}

static void obey(struct recording *recording, const char *verb, const char *argument) {
    if (strcmp(verb, "wait") == 0) {
        wait_ticks(recording, strtol(argument, NULL, 10));
    } else if (strcmp(verb, "shot") == 0) {
        draw(recording);
        require(image_file_save_png(&recording->frame, argument, &recording->error), recording);
    } else if (strcmp(verb, "key") == 0 && recording->app != NULL &&
               control_from_name(argument) != CONTROL_NONE) {
        tap(recording->app, control_from_name(argument));
    } else {
        errx(EXIT_FAILURE, "cannot %s %s", verb, argument);
    }
}

static void start(struct recording *recording) {
    const struct options *options = &recording->options;
    struct error *error = &recording->error;
    struct loaded_level *loaded = NULL;
    if (options->task == TASK_AUTOPLAY || options_load_level(options)) {
        loaded = loaded_level_open(options->level, error);
        require(loaded != NULL, recording);
    }
    if (options->task == TASK_AUTOPLAY) {
        recording->attract = attract_create(loaded, &options->start, error);
    } else {
        recording->app = app_create(options, loaded, recording->view, error);
    }
    require(recording->attract != NULL || recording->app != NULL, recording);
}

int main(int argc, char **argv) {
    static struct recording recording = {.now_ns = NS_PER_SECOND};
    struct error *error = &recording.error;
    int width = 0;
    int height = 0;
    if (argc < 2 || sscanf(argv[1], "%4dx%4d", &width, &height) != 2 || width < 1 || height < 1) {
        errx(EXIT_FAILURE, "usage: record WxH [OPTION...] [FILE] <COMMANDS");
    }
    require(options_parse(&recording.options, argc - 1, argv + 1, error), &recording);
    struct renderer *renderer = renderer_create(1, "auto", error);
    recording.view = renderer != NULL ? view_create(renderer, error) : NULL;
    require(recording.view != NULL && surface_create(&recording.frame, width, height, error),
            &recording);
    start(&recording);
    char verb[8];
    char argument[256];
    while (scanf("%7s %255[^\n]", verb, argument) == 2) {
        obey(&recording, verb, argument);
    }
    return EXIT_SUCCESS;
}
