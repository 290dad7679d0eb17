#include "app/pages/option_pages.h"

#include "app/pages/page.h"
#include "app/pages/sound_page.h"
#include "base/array.h"
#include "platform/display.h"

#include <string.h>

enum {
    FOV_STEP = 5 * FOV_STEPS_PER_DEGREE,
    FOV_AUTO_STOP = 11 * FOV_STEP, /* the slider's left end, one step below 60 degrees */
};

static const char *const caster_labels[] = {"Floating point", "Fixed point"};
static const char *const switch_labels[] = {"Off", "On"};
static const char *const lighting_labels[] = {"Auto", "Full", "Simple"};
static const char *const flashes_labels[] = {"Off", "Gentle", "Full"};
static const char *const hud_size_labels[] = {"Small", "Normal", "Large"};

static const struct menu_item option_items[SETTING_COUNT] = {
    [SETTING_CASTER] = {MENU_CHOICE, .label = "Caster", .maximum = 1, .choices = caster_labels,
                        .hint = "The arithmetic that follows the rays."},
    [SETTING_FOV] = {MENU_SLIDER, .label = "Field of view", .minimum = FOV_AUTO_STOP,
                     .maximum = 140 * FOV_STEPS_PER_DEGREE, .step = FOV_STEP,
                     .hint = "Degrees across. Auto suits the screen."},
    [SETTING_SCALE] = {MENU_SLIDER, .label = "Resolution scale", .maximum = DISPLAY_MAX_SCALE,
                       .step = 1, .hint = "Draws at 1/N size. Auto keeps it smooth."},
    [SETTING_OVERSCAN] = {MENU_SLIDER, .label = "Overscan", .maximum = MAX_OVERSCAN_PERCENT,
                          .step = 1, .hint = "Raise it if a television cuts off text."},
    [SETTING_SENSITIVITY] = {MENU_SLIDER, .label = "Sensitivity", .minimum = 10, .maximum = 500,
                             .step = 10, .hint = "Of the mouse and the right stick."},
    [SETTING_INVERT] = {MENU_CHOICE, .label = "Invert look", .maximum = 1, .choices = switch_labels,
                        .hint = "Pushing forward looks down."},
    [SETTING_VIEW_BOB] = {MENU_CHOICE, .label = "View bob", .maximum = 1, .choices = switch_labels,
                          .hint = "The eye rises and falls with each step."},
    [SETTING_EFFECTS_VOLUME] = {MENU_SLIDER, .label = "Effects volume", .maximum = 100, .step = 10},
    [SETTING_MUSIC_VOLUME] = {MENU_SLIDER, .label = "Music volume", .maximum = 100, .step = 10},
    [SETTING_BRIGHTNESS] = {MENU_SLIDER, .label = "Brightness", .minimum = 50, .maximum = 200,
                            .step = 10, .hint = "Raise it if dark rooms look black."},
    [SETTING_LIGHTING] = {MENU_CHOICE, .label = "Lighting", .maximum = 2,
                          .choices = lighting_labels, .hint = "Simple is for slow machines."},
    [SETTING_FLASHES] = {MENU_CHOICE, .label = "Flashes", .maximum = 2, .choices = flashes_labels,
                         .hint = "Of shots and explosions. Full can strobe."},
    [SETTING_SHAKE] = {MENU_SLIDER, .label = "Shake", .maximum = 100, .step = 10,
                       .hint = "From explosions and from being hit."},
    [SETTING_HUD_SIZE] = {MENU_CHOICE, .label = "HUD size", .maximum = 2,
                          .choices = hud_size_labels,
                          .hint = "Of the gauges and messages during play."},
    [SETTING_CAPTIONS] = {MENU_CHOICE, .label = "Captions", .maximum = 1, .choices = switch_labels,
                          .hint = "Names each sound, and points to its side."},
};

int option_value(enum setting setting, int item_value) {
    return setting == SETTING_FOV && item_value == FOV_AUTO_STOP ? SETTING_AUTO : item_value;
}

/* One kind of device at a time, the one in the player's hands, so that a row fits any screen. */
static void add_actions(struct page *page, const struct page_content *content,
                        enum menu_item_kind kind) {
    for (int action = 0; action < ACTION_COUNT; action++) {
        struct menu_item *item =
            page_add_item(page, kind, action_label(action),
                          (struct choice){.kind = CHOICE_REBIND, .subject = action});
        struct control_list list =
            bindings_list(&content->settings->bindings, action, content->devices);
        snprintf(item->details[0], MENU_TEXT_BYTES, "%.*s", MENU_TEXT_BYTES - 1,
                 strcmp(list.text, "none") != 0 ? list.text : "-");
        item->hint = kind == MENU_BINDING ? "Press a control to add it, or to take it away." : NULL;
    }
}

static void controls_page(struct page *page, const struct page_content *content) {
    page_begin(page, MENU_PANEL, "Controls", PAGE_CLOSES_ON_BACK);
    add_actions(page, content, MENU_BINDING);
    page_add_choice(page, "Reset them all", CHOICE_RESET_CONTROLS);
}

static void add_setting(struct page *page, const struct page_content *content,
                        enum setting setting) {
    struct menu_item *item =
        page_add(page, "", (struct choice){.kind = CHOICE_SET_OPTION, .subject = setting});
    int value = settings_value(content->settings, content->overrides, setting);
    *item = option_items[setting];
    item->value = int_max(value, item->minimum);
    if (item->kind == MENU_SLIDER) {
        snprintf(item->details[0], MENU_TEXT_BYTES, "%s", setting_format(setting, value).text);
    }
    if (content->overrides->is_set[setting]) {
        item->hint = "Set for this run only. A change here is kept.";
    }
}

static void picture_page(struct page *page, const struct page_content *content) {
    static const enum setting settings[] = {
        SETTING_BRIGHTNESS, SETTING_FOV,      SETTING_VIEW_BOB, SETTING_SHAKE,
        SETTING_FLASHES,    SETTING_HUD_SIZE, SETTING_CAPTIONS, SETTING_OVERSCAN,
        SETTING_LIGHTING,   SETTING_SCALE,    SETTING_CASTER,
    };
    page_begin(page, MENU_PANEL, "Picture", PAGE_CLOSES_ON_BACK);
    for (int i = 0; i < ARRAY_LENGTH(settings); i++) {
        add_setting(page, content, settings[i]);
    }
}

void options_page(struct page *page, const struct page_content *content) {
    page_begin(page, MENU_PANEL, "Options", PAGE_CLOSES_ON_BACK);
    page_add_link(page, "Picture", picture_page)->hint = "Brightness, field of view, HUD and more.";
    page_add_link(page, "Controls", controls_page)->hint = "What each key and button does.";
    add_setting(page, content, SETTING_SENSITIVITY);
    add_setting(page, content, SETTING_INVERT);
    page_add_choice(page, "Set up this pad", CHOICE_SET_UP_PAD)->hint =
        "For a gamepad whose buttons are wrong.";
    add_setting(page, content, SETTING_EFFECTS_VOLUME);
    add_setting(page, content, SETTING_MUSIC_VOLUME);
    page_add_link(page, "Sound device", sound_device_page);
}

static void add_row(struct page *page, const char *label, const char *detail) {
    struct menu_item *row =
        page_add_item(page, MENU_ROW, label, (struct choice){.kind = CHOICE_NONE});
    snprintf(row->details[0], MENU_TEXT_BYTES, "%s", detail);
}

void help_page(struct page *page, const struct page_content *content) {
    page_begin(page, MENU_PANEL, "Help", PAGE_CLOSES_ON_BACK);
    page->menu.text =
        "Find the keys and reach the exit. Some walls can be pushed, and cracked ones breached.";
    add_actions(page, content, MENU_ROW);
    add_row(page, "Lab dials", "[ ] , . - =");
    add_row(page, "Switch console", "Ctrl+Alt+F1 to F12");
    add_row(page, "Save and quit", "Ctrl+C");
}
