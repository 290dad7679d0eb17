/* The pages that show and change the settings: options, controls and help. */
#include "app/pages/page.h"

#include <string.h>

enum {
    ITEM_CONTROLS = SETTING_COUNT,
    ITEM_RESET = ACTION_COUNT,
    FOV_STEP = 5 * FOV_STEPS_PER_DEGREE,
    FOV_AUTO_STOP = 11 * FOV_STEP, /* the slider's left end, one step below 60 degrees */
};

static const char *const caster_labels[] = {"Floating point", "Fixed point"};
static const char *const switch_labels[] = {"Off", "On"};

static const struct menu_item option_items[SETTING_COUNT] = {
    [SETTING_CASTER] = {MENU_CHOICE, .label = "Caster", .maximum = 1, .choices = caster_labels,
                        .hint = "The arithmetic that follows the rays."},
    [SETTING_FOV] = {MENU_SLIDER, .label = "Field of view", .minimum = FOV_AUTO_STOP,
                     .maximum = 140 * FOV_STEPS_PER_DEGREE, .step = FOV_STEP,
                     .hint = "Degrees across. Auto suits the screen."},
    [SETTING_SCALE] = {MENU_SLIDER, .label = "Resolution scale", .maximum = DISPLAY_MAX_SCALE,
                       .step = 1, .hint = "Draws at 1/N size. Auto keeps it smooth."},
    [SETTING_SENSITIVITY] = {MENU_SLIDER, .label = "Sensitivity", .minimum = 10, .maximum = 500,
                             .step = 10, .hint = "Of the mouse and the right stick."},
    [SETTING_INVERT] = {MENU_CHOICE, .label = "Invert look", .maximum = 1, .choices = switch_labels,
                        .hint = "Pushing forward looks down."},
    [SETTING_VIEW_BOB] = {MENU_CHOICE, .label = "View bob", .maximum = 1, .choices = switch_labels,
                          .hint = "The eye rises and falls with each step."},
    [SETTING_EFFECTS_VOLUME] = {MENU_SLIDER, .label = "Effects volume", .maximum = 100, .step = 10},
    [SETTING_MUSIC_VOLUME] = {MENU_SLIDER, .label = "Music volume", .maximum = 100, .step = 10},
};

static void describe_controls(char text[MENU_TEXT_BYTES], const struct app *app,
                              enum player_action action, enum control_devices devices) {
    struct control_list list = bindings_list(&app->settings.bindings, action, devices);
    snprintf(text, MENU_TEXT_BYTES, "%.*s", MENU_TEXT_BYTES - 1,
             strcmp(list.text, "none") != 0 ? list.text : "-");
}

/* One kind of device at a time, the one in the player's hands, so that a row fits any screen. */
static void add_actions(const struct app *app, struct menu *menu, enum menu_item_kind kind) {
    for (int action = 0; action < ACTION_COUNT; action++) {
        struct menu_item *item = menu_add(menu, kind, action, action_label(action));
        describe_controls(item->details[0], app, action,
                          app->commands.is_pad_latest ? DEVICES_PAD : DEVICES_DESK);
        item->hint = kind == MENU_BINDING ? "Press a control to add it, or to take it away." : NULL;
    }
}

static void build_controls(struct app *app, struct menu *menu) {
    menu_begin(menu, MENU_PANEL, "Controls");
    add_actions(app, menu, MENU_BINDING);
    menu_add(menu, MENU_ACTION, ITEM_RESET, "Reset them all");
}

static void act_controls(struct app *app, const struct menu_item *item) {
    if (item->id == ITEM_RESET) {
        app->settings.bindings = bindings_default();
        notices_remark(&app->notices, "Controls reset");
    } else {
        app->menu.is_capturing = true;
        app->menu.footer = app->commands.is_pad_latest ? "Start: cancel" : "Esc: cancel";
    }
}

static void rebind(struct app *app, enum player_action action, int control) {
    struct bindings *bindings = &app->settings.bindings;
    enum player_action previous = bindings_action(bindings, control);
    if (previous == action) {
        bindings_remove(bindings, control);
    } else if (!bindings_add(bindings, action, control)) {
        notices_remark(&app->notices, "Take one away first: %s",
                       bindings_list(bindings, action, DEVICES_ALL).text);
        return;
    }
    if (previous != ACTION_UNBOUND) {
        notices_remark(&app->notices, "%s no longer does: %s", control_name(control).text,
                       action_label(previous));
    }
}

void controls_page_capture(struct app *app, int control) {
    if (control_is_reserved(control)) {
        notices_remark(&app->notices, "C and Alt are kept for quitting and switching consoles");
    } else if (control != KEY_ESC && control != BTN_START) {
        rebind(app, app->menu.items[app->menu.selected].id, control);
    }
    page_rebuild(app);
}

static const struct page controls_page = {build_controls, act_controls, false};

static void build_options(struct app *app, struct menu *menu) {
    menu_begin(menu, MENU_PANEL, "Options");
    for (int setting = 0; setting < SETTING_COUNT; setting++) {
        struct menu_item *item = menu_add(menu, MENU_SLIDER, setting, "");
        int value = app_setting(app, setting);
        *item = option_items[setting];
        item->id = setting;
        item->value = int_max(value, item->minimum);
        if (item->kind == MENU_SLIDER) {
            snprintf(item->details[0], MENU_TEXT_BYTES, "%s", setting_format(setting, value).text);
        }
        if (app->overrides.is_set[setting]) {
            item->hint = "Set for this run only. A change here is kept.";
        }
    }
    menu_add(menu, MENU_ACTION, ITEM_CONTROLS, "Controls");
}

static void act_options(struct app *app, const struct menu_item *item) {
    if (item->id == ITEM_CONTROLS) {
        page_open(app, &controls_page);
        return;
    }
    bool is_auto = item->id == SETTING_FOV && item->value == FOV_AUTO_STOP;
    app->settings.values[item->id] = is_auto ? SETTING_AUTO : item->value;
    app->overrides.is_set[item->id] = false;
}

static void add_row(struct menu *menu, const char *label, const char *detail) {
    snprintf(menu_add(menu, MENU_ROW, 0, label)->details[0], MENU_TEXT_BYTES, "%s", detail);
}

static void build_help(struct app *app, struct menu *menu) {
    menu_begin(menu, MENU_PANEL, "Help");
    menu->text =
        "Find the keys and reach the exit. Some walls can be pushed, and cracked ones breached.";
    add_actions(app, menu, MENU_ROW);
    add_row(menu, "Lab dials", "[ ] , . - =");
    add_row(menu, "Switch console", "Ctrl+Alt+F1 to F12");
    add_row(menu, "Save and quit", "Ctrl+C");
}

const struct page options_page = {build_options, act_options, false};
const struct page help_page = {build_help, NULL, false};
