/* Sends each input event to the open page, the lab, the program's own keys or the game. */
#include "app/flow.h"
#include "app/pages/page.h"
#include "base/array.h"

/* Fixed, so that no rebinding can lock a player out of the menus. */
static const struct {
    enum menu_input input;
    int controls[5];
} menu_controls[] = {
    {MENU_UP, {KEY_UP, KEY_W, BTN_DPAD_UP, CONTROL_LEFT_STICK_UP, CONTROL_WHEEL_UP}},
    {MENU_DOWN, {KEY_DOWN, KEY_S, BTN_DPAD_DOWN, CONTROL_LEFT_STICK_DOWN, CONTROL_WHEEL_DOWN}},
    {MENU_LEFT,
     {KEY_LEFT, KEY_A, BTN_DPAD_LEFT, CONTROL_LEFT_STICK_LEFT, CONTROL_RIGHT_STICK_LEFT}},
    {MENU_RIGHT,
     {KEY_RIGHT, KEY_D, BTN_DPAD_RIGHT, CONTROL_LEFT_STICK_RIGHT, CONTROL_RIGHT_STICK_RIGHT}},
    {MENU_CHOOSE, {KEY_ENTER, KEY_KPENTER, KEY_SPACE, BTN_SOUTH, BTN_LEFT}},
    {MENU_BACK, {KEY_ESC, KEY_BACKSPACE, BTN_EAST, BTN_START, BTN_RIGHT}},
};

static const int lab_controls[] = {
    [LAB_KEY_LEFT_BRACKET] = KEY_LEFTBRACE,
    [LAB_KEY_RIGHT_BRACKET] = KEY_RIGHTBRACE,
    [LAB_KEY_COMMA] = KEY_COMMA,
    [LAB_KEY_FULL_STOP] = KEY_DOT,
    [LAB_KEY_MINUS] = KEY_MINUS,
    [LAB_KEY_EQUALS] = KEY_EQUAL,
};

static bool find_menu_input(int control, enum menu_input *input) {
    for (int i = 0; i < ARRAY_LENGTH(menu_controls); i++) {
        for (int place = 0; place < ARRAY_LENGTH(menu_controls[i].controls); place++) {
            if (menu_controls[i].controls[place] == control) {
                *input = menu_controls[i].input;
                return true;
            }
        }
    }
    return false;
}

/* Like the next, false for a control that means nothing here. */
static bool press_in_menu(struct app *app, int control, bool is_repeat) {
    enum menu_input input = MENU_BACK;
    if (!find_menu_input(control, &input) &&
        bindings_action(&app->settings.bindings, control) != ACTION_MENU) {
        return false;
    }
    bool is_final = input == MENU_CHOOSE || input == MENU_BACK;
    if (is_final) {
        command_builder_forget(&app->commands, control);
    }
    if (!is_final || !is_repeat) {
        page_navigate(app, input);
    }
    return true;
}

static bool press_in_lab(struct app *app, int control) {
    for (int key = 0; key < ARRAY_LENGTH(lab_controls) && app->lab.view != LAB_OFF; key++) {
        if (lab_controls[key] == control) {
            command_builder_forget(&app->commands, control);
            lab_press(&app->lab, key);
            return true;
        }
    }
    return false;
}

/* Lasts for this run only, like --caster. */
static void switch_caster(struct app *app) {
    bool was_fixed = app_setting(app, SETTING_CASTER) == CASTER_CHOICE_FIXED;
    app->overrides.values[SETTING_CASTER] = was_fixed ? CASTER_CHOICE_FLOAT : CASTER_CHOICE_FIXED;
    app->overrides.is_set[SETTING_CASTER] = true;
    notices_remark(&app->notices, "%s-point caster", was_fixed ? "Floating" : "Fixed");
    if (app->page_depth > 0) {
        page_rebuild(app);
    }
}

static void act_in_game(struct app *app, enum player_action action) {
    bool is_playing = app->page_depth == 0;
    if (action == ACTION_QUICK_SAVE) {
        flow_save(app, SLOT_QUICK + app->origin);
    } else if (action == ACTION_QUICK_LOAD) {
        page_quick_load(app);
    } else if (action == ACTION_LAB && is_playing) {
        lab_cycle(&app->lab);
    } else if (action == ACTION_AUTOMAP && is_playing) {
        app->shows_automap = !app->shows_automap;
    } else if (action == ACTION_MENU && is_playing) {
        page_open(app, &pause_page);
    } else if (action == ACTION_ALWAYS_RUN && is_playing) {
        notices_remark(&app->notices, app->commands.is_toggled[action] ? "Running" : "Walking");
    }
}

static void act(struct app *app, enum player_action action) {
    if (action == ACTION_SWITCH_CASTER) {
        switch_caster(app);
    } else if (action == ACTION_FRAME_TIMES) {
        app->shows_frame_times = !app->shows_frame_times;
    } else if (action == ACTION_SCREENSHOT) {
        app_take_screenshot(app);
    } else if (app->loaded != NULL) {
        act_in_game(app, action);
    }
}

void app_handle_input(struct app *app, const struct user_input *event) {
    int control = command_builder_track(&app->commands, event);
    bool is_new_press = control != CONTROL_NONE && !event->is_repeat;
    app->is_stale |= control != CONTROL_NONE;
    if (is_new_press && app->page_depth == 1 && app->pages[0].page == &waiting_page) {
        page_close(app);
        if (bindings_action(&app->settings.bindings, control) == ACTION_MENU) {
            return;
        }
    }
    if (app->page_depth == 0) {
        if (press_in_lab(app, control)) {
            return;
        }
        command_builder_play(&app->commands, &app->settings.bindings, app_aim(app), event, control);
    } else if (app->menu.is_capturing) {
        if (is_new_press) {
            controls_page_capture(app, control);
        }
        return;
    } else if (control != CONTROL_NONE && press_in_menu(app, control, event->is_repeat)) {
        return;
    }
    if (is_new_press) {
        act(app, bindings_action(&app->settings.bindings, control));
    }
}
