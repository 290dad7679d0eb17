#include "app/loop.h"

#include "app/app.h"
#include "app/auto_scale.h"
#include "base/clock.h"

#include <errno.h>
#include <string.h>

struct loop {
    struct app *app;
    struct console *console;
    struct display *display;
    bool is_terminated; /* by a signal that leaves nobody to answer a question */
    const char *advice; /* the latest that was passed on */
    struct auto_scale scale;
    struct display_info scaled_display; /* what `scale` was made for */
    int scale_setting, lighting_setting;
    struct labels labels;
};

static bool loop_wait(struct loop *loop, struct error *error) {
    struct pollfd fds[CONSOLE_MAX_POLL_FDS + 1];
    bool can_draw = app_wants_frame(loop->app) && display_is_ready(loop->display);
    int64_t deadline_ns = can_draw ? 0 : app_deadline(loop->app);
    int count = console_prepare_poll(loop->console, fds, &deadline_ns);
    fds[count] = (struct pollfd){.fd = app_fd(loop->app), .events = POLLIN};

    int64_t now_ns = clock_now_ns();
    int64_t wait_ns = deadline_ns > now_ns ? deadline_ns - now_ns : 0;
    struct timespec timeout = {.tv_sec = wait_ns / NS_PER_SECOND,
                               .tv_nsec = wait_ns % NS_PER_SECOND};
    if (ppoll(fds, count + 1, deadline_ns == INT64_MAX ? NULL : &timeout, NULL) < 0 &&
        errno != EINTR) {
        return error_set(error, "cannot wait for input: %s", strerror(errno));
    }
    console_dispatch(loop->console, fds, count);
    return true;
}

/* Waits for nothing, and leaves the events for loop_take_events(). */
static void serve_console(void *context) {
    struct loop *loop = context;
    struct pollfd fds[CONSOLE_MAX_POLL_FDS];
    int64_t deadline_ns = 0;
    int count = console_prepare_poll(loop->console, fds, &deadline_ns);
    poll(fds, count, 0);
    console_dispatch(loop->console, fds, count);
}

static bool loop_has_ended(const struct loop *loop) {
    return loop->is_terminated || app_has_quit(loop->app);
}

static bool loop_take_events(struct loop *loop, struct error *error) {
    struct console_event event;
    while (!loop_has_ended(loop) && console_next_event(loop->console, &event)) {
        switch (event.kind) {
        case CONSOLE_INPUT:
            app_handle_input(loop->app, &event.input);
            break;
        case CONSOLE_PAD:
            app_handle_pad(loop->app, &event.pad);
            break;
        case CONSOLE_QUIT:
            app_interrupt(loop->app);
            break;
        case CONSOLE_TERMINATE:
            loop->is_terminated = true;
            break;
        case CONSOLE_AWAY:
        case CONSOLE_BACK:
            app_set_away(loop->app, event.kind == CONSOLE_AWAY);
            break;
        case CONSOLE_REDRAW:
            app_request_frame(loop->app);
            break;
        case CONSOLE_FAILED:
            *error = *console_failure(loop->console);
            return false;
        }
    }
    const char *advice = console_advice(loop->console);
    if (advice != NULL && advice != loop->advice) {
        app_advise(loop->app, advice);
    }
    loop->advice = advice;
    return true;
}

/* What was learnt about one mode, or under one setting, says nothing about another. */
static void loop_follow_scale(struct loop *loop, const struct display_info *display) {
    const struct display_info *old = &loop->scaled_display;
    int setting = app_setting(loop->app, SETTING_SCALE);
    int lighting = app_setting(loop->app, SETTING_LIGHTING);
    if (setting != loop->scale_setting || lighting != loop->lighting_setting ||
        display->width != old->width || display->height != old->height ||
        display->refresh_ns != old->refresh_ns) {
        loop->scale = auto_scale_make(display, setting, lighting == LIGHTING_AUTO);
        loop->scaled_display = *display;
        loop->scale_setting = setting;
        loop->lighting_setting = lighting;
    }
}

static bool loop_draw(struct loop *loop, struct error *error) {
    const struct display_info *display = display_info(loop->display);
    struct labels *labels = display->kind == DISPLAY_TERMINAL ? &loop->labels : NULL;
    loop_follow_scale(loop, display);
    app_set_slow(loop->app, loop->scale.simple_light);

    int64_t start_ns = clock_now_ns();
    struct surface frame;
    if (!display_begin_frame(loop->display, loop->scale.scale, &frame, error)) {
        return false;
    }
    app_draw(loop->app, &frame, labels);
    if (!display_end_frame(loop->display, labels, error)) {
        return false;
    }
    bool is_moving = app_wants_frame(loop->app);
    if (is_moving && auto_scale_update(&loop->scale, clock_now_ns() - start_ns)) {
        display_notice_slow_frames(loop->display, loop->scale.scale);
    }
    return true;
}

static bool loop_run(struct loop *loop, struct error *error) {
    while (loop_wait(loop, error) && loop_take_events(loop, error)) {
        if (loop_has_ended(loop)) {
            return true;
        }
        app_advance(loop->app, clock_now_ns());
        if (app_wants_frame(loop->app) && display_is_ready(loop->display) &&
            !loop_draw(loop, error)) {
            return false;
        }
    }
    return false;
}

bool loop_play(const struct options *options, struct loaded_level *loaded, struct view *view,
               struct error *error) {
    struct loop loop = {.app = app_create(options, loaded, view, error)};
    if (loop.app == NULL) {
        return false;
    }
    bool is_done = false;
    loop.console = console_open(&options->console, error);
    if (loop.console != NULL) {
        loop.display = console_display(loop.console);
        app_set_keep_alive(loop.app, (struct keep_alive){serve_console, &loop});
        console_use_pad_database(loop.console, app_pad_database(loop.app));
        app_open_sound(loop.app, display_info(loop.display));
        is_done = loop_run(&loop, error);
        console_close(loop.console);
        app_set_keep_alive(loop.app, (struct keep_alive){0});
        struct error loss;
        if (!app_finish(loop.app, &loss) && is_done) {
            *error = loss;
            is_done = false;
        }
    }
    app_print_problems(loop.app, stderr);
    app_destroy(loop.app);
    return is_done;
}
