/* The inside of `struct app`, shared by the files that make up the state machine. */
#pragma once

#include "app/app.h"
#include "app/attract.h"
#include "app/input/command_builder.h"
#include "app/sound.h"
#include "app/store/progress.h"
#include "app/store/saves.h"
#include "app/ticker.h"
#include "app/watch.h"

enum {
    MAX_PAGE_DEPTH = 4
};

struct page;

struct open_page {
    const struct page *page;
    int selected;
};

struct app {
    const struct options *options;
    struct view *view;
    struct sound_system *sound; /* NULL for silence */
    struct keep_alive keep_alive;
    struct notices notices;

    struct storage storage;
    struct settings settings;
    struct settings stored_settings; /* as last read or written */
    struct overrides overrides;
    struct progress progress;
    struct save_list saves; /* as they were when a page last listed them */

    /* Either the title's attract mode runs, or a level is played. */
    struct attract *attract;
    struct loaded_level *loaded;
    struct loaded_level *next_level; /* waiting behind the tally */
    enum origin origin;
    bool has_outcome;           /* death or the exit has been dealt with */
    enum difficulty difficulty; /* of the next game to be started */
    struct menu_tally tally;
    struct watch *watch;      /* NULL unless a file is played */
    struct error level_error; /* empty unless the file's latest save was broken */

    struct open_page pages[MAX_PAGE_DEPTH];
    int page_depth; /* 0 during play */
    struct menu menu;

    struct command_builder commands;
    struct ticker ticker;
    fixed tick_fraction;
    struct lab lab;
    bool shows_automap, shows_frame_times;
    int picture_width, picture_height; /* for screenshots */
    bool is_away, is_stale, has_quit;
};

static inline struct aim_settings app_aim(const struct app *app) {
    return (struct aim_settings){app_setting(app, SETTING_SENSITIVITY),
                                 app_setting(app, SETTING_INVERT)};
}

/* Such as "F": the first of the action's controls on the kind of device that was used last. */
struct control_name app_control_name(const struct app *app, enum player_action action);

void app_store_settings(struct app *app);
void app_take_screenshot(struct app *app);
