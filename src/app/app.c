#include "app/app.h"

#include "app/flow/leaving.h"
#include "app/flow/pad_routing.h"
#include "app/flow/routing.h"
#include "app/input/keyboard_help.h"
#include "app/modes/automap_control.h"
#include "app/pages/endless_start_pages.h"
#include "app/pages/play_pages.h"
#include "app/pages/questions.h"
#include "app/store/pad_file.h"

#include <stdlib.h>

enum {
    /* Of a screenshot taken in a terminal, whose own picture is too coarse for text. */
    DEFAULT_PICTURE_WIDTH = 1280,
    DEFAULT_PICTURE_HEIGHT = 720,
};

struct app {
    struct services services;
    struct flow flow;
    bool is_away;
    bool knows_how_to_walk;             /* has used W or Up, or been told of the arrows */
    const struct display_info *display; /* NULL until sound is opened */

    /* How frames are drawn, whatever the mode. */
    struct lab lab;
    bool shows_frame_times;
    bool is_slow;
    fixed tick_fraction;
    int picture_width, picture_height; /* for screenshots */
    bool is_stale;                     /* the latest frame no longer shows things as they are */
};

struct app *app_create(const struct options *options, struct loaded_level *loaded,
                       struct view *view, struct error *error) {
    if (loaded != NULL && options->task != TASK_EDIT &&
        !loaded_level_begin(loaded, &options->start, error)) {
        loaded_level_destroy(loaded);
        return NULL;
    }
    struct app *app = calloc(1, sizeof *app);
    if (app == NULL) {
        loaded_level_destroy(loaded);
        error_set(error, "out of memory");
        return NULL;
    }
    struct services *services = &app->services;
    services->options = options;
    services->view = view;
    services->overrides = options->overrides;
    profile_open(&services->profile, &services->notices, &services->keep_alive);
    pad_file_read_all(&services->profile.storage, &services->pads.database);
    if (!flow_start(&app->flow, services, loaded, error)) {
        app_destroy(app);
        return NULL;
    }
    app->lab.view = options->lab;
    app->picture_width = DEFAULT_PICTURE_WIDTH;
    app->picture_height = DEFAULT_PICTURE_HEIGHT;
    app->is_stale = true;
    return app;
}

void app_destroy(struct app *app) {
    sound_close(app->services.sound);
    flow_end(&app->flow);
    pad_database_destroy(&app->services.pads.database);
    pack_list_destroy(&app->services.packs);
    profile_close(&app->services.profile);
    free(app);
}

void app_open_sound(struct app *app, const struct display_info *display) {
    app->display = display;
    app->services.sound = app->services.options->mute ? NULL : sound_open();
}

void app_set_keep_alive(struct app *app, struct keep_alive keep_alive) {
    app->services.keep_alive = keep_alive;
}

static bool is_editing(const struct app *app) {
    return app->flow.mode.kind == IN_EDITOR;
}

void app_interrupt(struct app *app) {
    if (app->is_away || page_stack_top(&app->flow.pages) == unsaved_question) {
        flow_force_quit(&app->flow);
    } else if (!is_editing(app) || !editing_copy_selection(&app->flow.editing)) {
        flow_choose(&app->flow, (struct choice){.kind = CHOICE_QUIT});
    }
    app->is_stale = true;
}

bool app_finish(struct app *app, struct error *error) {
    if (!app->flow.has_quit) {
        flow_force_quit(&app->flow);
    }
    profile_store_settings(&app->services.profile);
    if (app->flow.has_lost_level) {
        return error_set(error, "quit without saving the level");
    }
    return !app->flow.has_lost_game || error_set(error, "quit without saving the game");
}

void app_print_problems(const struct app *app, FILE *stream) {
    notices_print_problems(&app->services.notices, stream);
}

void app_set_away(struct app *app, bool is_away) {
    if (is_away) {
        forget_pads(&app->flow);
    }
    if (is_away && app->flow.pages.depth == 0) {
        flow_choose(&app->flow, (struct choice){.page = waiting_page});
    }
    if (is_editing(app)) {
        editing_set_away(&app->flow.editing, &app->services, is_away);
    }
    app->is_away = is_away;
    app->flow.ticker.is_running = false;
    app->is_stale = true;
}

void app_advise(struct app *app, const char *advice) {
    notices_advise(&app->services.notices, advice);
}

void app_request_frame(struct app *app) {
    app->is_stale = true;
}

void app_set_slow(struct app *app, bool is_slow) {
    app->is_slow = is_slow;
}

static bool is_moving(const struct app *app) {
    return !app->is_away && flow_is_moving(&app->flow);
}

static void direct_sound(struct app *app) {
    struct services *services = &app->services;
    if (services->sound == NULL) {
        return;
    }
    struct sound_request request = {.is_away = app->is_away,
                                    .effects_volume = app_setting(app, SETTING_EFFECTS_VOLUME),
                                    .music_volume = app_setting(app, SETTING_MUSIC_VOLUME)};
    request.route =
        sound_route_make(settings_sound_device(&services->profile.settings, &services->overrides),
                         app->display->card, app->display->connector);
    mode_choose_music(&app->flow.mode, app->flow.pages.depth, &request);
    sound_set(services->sound, request);
    struct error problem;
    if (sound_take_problem(services->sound, &problem)) {
        notices_report(&services->notices, &problem);
        app->is_stale = true;
    }
}

void app_advance(struct app *app, int64_t now_ns) {
    if (flow_follow_edits(&app->flow, now_ns)) {
        app->is_stale = true;
        return; /* With large textures, `now_ns` is seconds old: too old to time a notice by. */
    }
    if (!app->is_away) {
        app->is_stale |= follow_pad_hold(&app->flow, now_ns);
        app->is_stale |= flow_advance(&app->flow, now_ns);
        app->is_stale |= notices_advance(&app->services.notices, now_ns);
    }
    app->tick_fraction = ticker_fraction(&app->flow.ticker, now_ns);
    direct_sound(app);
}

int64_t app_deadline(const struct app *app) {
    int64_t deadline_ns = app->is_away ? INT64_MAX : notices_deadline(&app->services.notices);
    const struct watch *watch = mode_watch(&app->flow.mode);
    if (watch != NULL) {
        deadline_lower(&deadline_ns, watch_deadline(watch));
    }
    deadline_lower(&deadline_ns, pad_hold_deadline(&app->flow));
    if (is_moving(app)) {
        deadline_lower(&deadline_ns, app->flow.ticker.latest_ns + TICK_NS);
    }
    return deadline_ns;
}

int app_fd(const struct app *app) {
    const struct watch *watch = mode_watch(&app->flow.mode);
    return watch != NULL ? watch_fd(watch) : -1;
}

bool app_wants_frame(const struct app *app) {
    return is_moving(app) || (app->is_stale && !app->is_away);
}

bool app_has_quit(const struct app *app) {
    return app->flow.has_quit;
}

int app_setting(const struct app *app, enum setting setting) {
    return services_setting(&app->services, setting);
}

const struct profile *app_profile(const struct app *app) {
    return &app->services.profile;
}

const struct playthrough *app_playthrough(struct app *app) {
    return mode_playthrough(&app->flow.mode);
}

struct view_request app_view_request(struct app *app) {
    const struct services *services = &app->services;
    const struct page_stack *pages = &app->flow.pages;
    struct view_request request =
        settings_view_request(&services->profile.settings, &services->overrides);
    request.menu = pages->depth > 0 ? &pages->top.menu : NULL;
    request.notice = notices_current(&services->notices);
    mode_show(&app->flow.mode, services, &request);
    request.simple_light |= app->is_slow && app_setting(app, SETTING_LIGHTING) == LIGHTING_AUTO;
    request.no_hud = services->options->no_hud;
    request.frame_times = app->shows_frame_times;
    request.lab = app_playthrough(app) != NULL ? &app->lab : NULL;
    request.tick_fraction = app->tick_fraction;
    return request;
}

static void draw(struct app *app, struct view_request request, const struct surface *target,
                 struct labels *labels) {
    if (is_editing(app)) {
        editing_draw(&app->flow.editing, &app->services, &request, target, labels);
        return;
    }
    struct control_name use_key = services_control_name(&app->services, ACTION_USE);
    request.use_key = app_playthrough(app) != NULL ? use_key.text : NULL;
    struct automap_help help = automap_help(&request.automap_view, &app->services);
    request.automap_help = help.text;
    view_draw(app->services.view, &request, target, labels);
}

void app_draw(struct app *app, const struct surface *target, struct labels *labels) {
    draw(app, app_view_request(app), target, labels);
    app->is_stale = false;
    if (labels == NULL) {
        app->picture_width = target->width;
        app->picture_height = target->height;
    }
}

/* Draws it afresh, since the display's own memory is not for reading. */
static void take_screenshot(struct app *app) {
    struct surface picture;
    struct error error;
    if (surface_create(&picture, app->picture_width, app->picture_height, &error)) {
        struct view_request request = app_view_request(app);
        request.notice = NULL;
        draw(app, request, &picture, NULL);
        storage_add_screenshot(&app->services.profile.storage, &picture);
        surface_destroy(&picture);
    } else {
        notices_report(&app->services.notices, &error);
    }
}

void app_handle_pad(struct app *app, const struct pad_event *event) {
    app->is_stale |= route_pad_event(&app->flow, event);
}

const struct pad_database *app_pad_database(const struct app *app) {
    return &app->services.pads.database;
}

static void suggest_arrows(struct app *app, const struct user_input *event,
                           enum player_action action) {
    if (app->knows_how_to_walk || app->flow.pages.depth > 0 || is_editing(app)) {
        return;
    }
    if (action == ACTION_FORWARD) {
        app->knows_how_to_walk = true;
    } else if (suggests_other_layout(event)) {
        app->knows_how_to_walk = true;
        notices_remark(&app->services.notices,
                       "The arrow keys walk and turn on any keyboard layout");
    }
}

void app_handle_input(struct app *app, const struct user_input *raw_event) {
    const struct page_stack *pages = &app->flow.pages;
    struct user_input event = *raw_event;
    bool wants_keypad =
        page_stack_top(pages) == seed_page || (pages->depth > 0 && pages->top.menu.is_capturing);
    if (event.kind == INPUT_BUTTON && !wants_keypad) {
        event.code = keypad_stand_in(&app->services.profile.settings.bindings, event.code);
    }
    int control = command_builder_track(&app->services.commands, &event);
    enum player_action action = route_input(&app->flow, &app->lab, &event, control);
    suggest_arrows(app, &event, action);
    app->is_stale |= control != CONTROL_NONE;
    if (action == ACTION_FRAME_TIMES) {
        app->shows_frame_times = !app->shows_frame_times;
    } else if (action == ACTION_SCREENSHOT) {
        take_screenshot(app);
    } else if (action == ACTION_LAB && app->flow.pages.depth == 0) {
        lab_cycle(&app->lab);
    } else if (action != ACTION_UNBOUND) {
        flow_act(&app->flow, action);
    }
}
