#include "app/flow.h"
#include "app/pages/page.h"

#include <stdlib.h>
#include <string.h>

enum {
    /* Of a screenshot taken in a terminal, whose own picture is too coarse for text. */
    DEFAULT_PICTURE_WIDTH = 1280,
    DEFAULT_PICTURE_HEIGHT = 720,
};

static const struct stored_file settings_file = {FOLDER_CONFIG, "settings.ini"};

static bool parse_settings(void *context, char *text, struct error *error) {
    return settings_parse(context, text, error);
}

static void print_settings(const void *context, FILE *stream) {
    settings_print(context, stream);
}

static bool write_settings(const struct app *app, const struct settings *settings) {
    return storage_store(&app->storage, settings_file, "the settings", print_settings, settings);
}

/* The file may have been edited since it was read, and those edits are kept. */
void app_store_settings(struct app *app) {
    struct settings merged = app->stored_settings;
    if (memcmp(&app->settings, &app->stored_settings, sizeof merged) == 0 ||
        storage_load(&app->storage, settings_file, parse_settings, &merged) == LOAD_STUCK) {
        return;
    }
    settings_apply_changes(&merged, &app->stored_settings, &app->settings);
    if (write_settings(app, &merged)) {
        app->settings = app->stored_settings = merged;
    }
}

static void load_stored_files(struct app *app) {
    storage_open(&app->storage, &app->notices);
    app->settings = settings_default();
    if (storage_load(&app->storage, settings_file, parse_settings, &app->settings) ==
        LOAD_SET_ASIDE) {
        write_settings(app, &app->settings); /* Keeps the lines that could be read. */
    }
    app->stored_settings = app->settings;
    progress_load(&app->progress, &app->storage);
}

struct app *app_create(const struct options *options, struct loaded_level *loaded,
                       struct view *view, struct error *error) {
    if (loaded != NULL && !loaded_level_start(loaded, &options->start, error)) {
        loaded_level_destroy(loaded);
        return NULL;
    }
    struct app *app = calloc(1, sizeof *app);
    if (app == NULL) {
        loaded_level_destroy(loaded);
        error_set(error, "out of memory");
        return NULL;
    }
    app->options = options;
    app->view = view;
    app->overrides = options->overrides;
    app->difficulty = options->start.game.difficulty;
    app->lab.view = options->lab;
    app->picture_width = DEFAULT_PICTURE_WIDTH;
    app->picture_height = DEFAULT_PICTURE_HEIGHT;
    load_stored_files(app);
    if (loaded != NULL) {
        flow_play(app, loaded, loaded->source.path != NULL ? ORIGIN_FILE : ORIGIN_PRACTICE);
    } else {
        flow_show_title(app);
    }
    return app;
}

void app_open_sound(struct app *app) {
    app->sound = app->options->mute ? NULL : sound_open();
}

void app_set_keep_alive(struct app *app, struct keep_alive keep_alive) {
    app->keep_alive = keep_alive;
}

void app_save(struct app *app) {
    flow_autosave(app);
    app_store_settings(app);
}

void app_print_problems(const struct app *app, FILE *stream) {
    notices_print_problems(&app->notices, stream);
}

void app_destroy(struct app *app) {
    sound_close(app->sound);
    flow_clear(app);
    free(app);
}

void app_set_away(struct app *app, bool is_away) {
    if (is_away && app->page_depth == 0) {
        page_open(app, &waiting_page);
    }
    app->is_away = is_away;
    app->ticker.is_running = false;
    app->is_stale = true;
}

void app_advise(struct app *app, const char *advice) {
    notices_advise(&app->notices, advice);
}

void app_request_frame(struct app *app) {
    app->is_stale = true;
}

/* The attract mode plays behind the title itself, and rests behind the pages that open from it. */
static bool is_moving(const struct app *app) {
    return !app->is_away &&
           (app->page_depth == 0 || (app->attract != NULL && app->page_depth == 1));
}

static void tick_game(struct app *app) {
    struct game *game = app->loaded->game;
    struct command command =
        command_builder_take_command(&app->commands, &app->settings.bindings, app_aim(app));
    game_tick(game, &command);
    view_observe_tick(app->view, game);
    sound_play_tick(app->sound, game);
    flow_follow_outcome(app);
}

static void tick_attract(struct app *app) {
    struct error error;
    if (!attract_advance(app->attract, app->view, &error)) {
        notices_report(&app->notices, &error);
        attract_destroy(app->attract);
        app->attract = NULL;
    }
}

void app_advance(struct app *app, int64_t now_ns) {
    if (app->watch != NULL && watch_has_fired(app->watch, now_ns)) {
        flow_reload(app);
        return; /* With large textures, `now_ns` is seconds old: too old to time a notice by. */
    }
    int ticks = is_moving(app) ? ticker_advance(&app->ticker, now_ns) : 0;
    for (; ticks > 0 && is_moving(app); ticks--) {
        (app->loaded != NULL ? tick_game : tick_attract)(app);
    }
    sound_follow_app(app->sound, app);
    app->ticker.is_running = is_moving(app);
    app->tick_fraction = ticker_fraction(&app->ticker, now_ns);
    if (!app->is_away && notices_advance(&app->notices, now_ns)) {
        app->is_stale = true;
    }
}

int64_t app_deadline(const struct app *app) {
    int64_t deadline_ns = app->is_away ? INT64_MAX : notices_deadline(&app->notices);
    if (app->watch != NULL) {
        deadline_lower(&deadline_ns, watch_deadline(app->watch));
    }
    if (is_moving(app)) {
        deadline_lower(&deadline_ns, app->ticker.latest_ns + TICK_NS);
    }
    return deadline_ns;
}

int app_fd(const struct app *app) {
    return app->watch != NULL ? watch_fd(app->watch) : -1;
}

bool app_wants_frame(const struct app *app) {
    return is_moving(app) || (app->is_stale && !app->is_away);
}

bool app_has_quit(const struct app *app) {
    return app->has_quit;
}

int app_setting(const struct app *app, enum setting setting) {
    return settings_value(&app->settings, &app->overrides, setting);
}

struct control_name app_control_name(const struct app *app, enum player_action action) {
    struct control_list list = bindings_list(
        &app->settings.bindings, action, app->commands.is_pad_latest ? DEVICES_PAD : DEVICES_DESK);
    struct control_name name;
    snprintf(name.text, sizeof name.text, "%.*s", (int)strcspn(list.text, ","), list.text);
    return name;
}

static void draw(struct app *app, const char *notice, const struct surface *target,
                 struct labels *labels) {
    struct control_name use_key = app_control_name(app, ACTION_USE);
    struct view_request request = settings_view_request(&app->settings, &app->overrides);
    request.no_hud = app->options->no_hud;
    request.frame_times = app->shows_frame_times;
    request.menu = app->page_depth > 0 ? &app->menu : NULL;
    request.notice = notice;
    if (app->loaded != NULL) {
        loaded_level_show(app->loaded, &request);
        request.automap = app->shows_automap;
        request.lab = &app->lab;
        request.use_key = use_key.text;
        request.level_error = app->level_error.text[0] != '\0' ? app->level_error.text : NULL;
        request.turn_ahead = app->has_outcome ? 0 : app->commands.pending.turn_by;
        request.look_ahead = app->has_outcome ? 0 : app->commands.pending.look_by;
    } else if (app->attract != NULL) {
        loaded_level_show(attract_level(app->attract), &request);
    }
    request.tick_fraction = app->tick_fraction;
    view_draw(app->view, &request, target, labels);
}

void app_draw(struct app *app, const struct surface *target, struct labels *labels) {
    draw(app, notices_current(&app->notices), target, labels);
    app->is_stale = false;
    if (labels == NULL) {
        app->picture_width = target->width;
        app->picture_height = target->height;
    }
}

/* Draws it afresh, since the display's own memory is not for reading. */
void app_take_screenshot(struct app *app) {
    struct surface picture;
    struct error error;
    if (surface_create(&picture, app->picture_width, app->picture_height, &error)) {
        draw(app, NULL, &picture, NULL);
        storage_add_screenshot(&app->storage, &picture);
        surface_destroy(&picture);
    } else {
        notices_report(&app->notices, &error);
    }
}
