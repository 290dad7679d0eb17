/* The pages that start, save and load games. */
#include "app/flow.h"
#include "app/pages/page.h"
#include "level/campaign.h"

enum {
    ITEM_DIFFICULTY = 0,  /* level select's other items are levels, from 1 */
    NAME_CHARACTERS = 22, /* so that a save's row fits the smallest screen */
};

static const char *const difficulty_labels[DIFFICULTY_COUNT] = {"Easy", "Normal", "Hard"};

static void describe_level(char text[MENU_TEXT_BYTES], int number, const char *name) {
    if (number != 0) {
        snprintf(text, MENU_TEXT_BYTES, "%d. %.*s", number, NAME_CHARACTERS, name);
    } else {
        snprintf(text, MENU_TEXT_BYTES, "%.*s", NAME_CHARACTERS, name);
    }
}

void page_describe_save(char text[MENU_TEXT_BYTES], const struct save_header *header) {
    describe_level(text, header->level_number, header->name);
}

static void build_confirm(struct app *app, struct menu *menu) {
    menu_begin(menu, MENU_PANEL, "Start again?");
    menu->text = "A new game replaces the autosave of the campaign that you are playing.";
    page_describe_save(menu_add(menu, MENU_ACTION, false, "Keep my game")->details[0],
                       &app->saves.headers[SLOT_AUTO + ORIGIN_CAMPAIGN]);
    menu_add(menu, MENU_ACTION, true, "Start a new game");
}

static void act_confirm(struct app *app, const struct menu_item *item) {
    if (item->id) {
        flow_begin(app, 1, ORIGIN_CAMPAIGN);
    } else {
        page_close(app);
        page_close(app);
    }
}

static const struct page confirm_page = {build_confirm, act_confirm, false};

static void build_new_game(struct app *app, struct menu *menu) {
    static const char *const hints[DIFFICULTY_COUNT] = {"Fewer robots, and they hurt less.",
                                                        "The facility as it was built.",
                                                        "More robots, and they hurt more."};
    menu_begin(menu, MENU_PANEL, "New game");
    for (int difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        menu_add(menu, MENU_ACTION, difficulty, difficulty_labels[difficulty])->hint =
            hints[difficulty];
    }
    menu->selected = app->difficulty;
}

static void act_new_game(struct app *app, const struct menu_item *item) {
    app->difficulty = item->id;
    saves_list(&app->storage, &app->saves);
    if (save_list_has(&app->saves, SLOT_AUTO + ORIGIN_CAMPAIGN)) {
        page_open(app, &confirm_page);
    } else {
        flow_begin(app, 1, ORIGIN_CAMPAIGN);
    }
}

static void describe_campaign_level(char text[MENU_TEXT_BYTES], int number) {
    const struct campaign_level *entry = &campaign_levels[number - 1];
    struct report report = {0};
    struct level level;
    level_parse(&level, entry->text, entry->length, &report);
    describe_level(text, number, level.name);
    level_destroy(&level);
    report_destroy(&report);
}

static void add_level(const struct app *app, struct menu *menu, int number) {
    struct menu_item *item = menu_add(menu, MENU_ACTION, number, "");
    item->is_disabled = number > app->progress.levels_reached;
    if (item->is_disabled) {
        describe_level(item->label, number, "not reached yet");
        return;
    }
    describe_campaign_level(item->label, number);
    item->hint = "Practice: the campaign's saves are left alone.";
    const int *best_ticks = app->progress.best_ticks[number - 1][app->difficulty];
    bool is_assisted = best_ticks[false] == 0;
    if (best_ticks[is_assisted] != 0) {
        menu_format_time(item->details[0], best_ticks[is_assisted] / TICKS_PER_SECOND);
        snprintf(item->details[1], MENU_TEXT_BYTES, "%s", is_assisted ? "assisted" : "best");
    }
}

static void build_level_select(struct app *app, struct menu *menu) {
    menu_begin(menu, MENU_PANEL, "Level select");
    struct menu_item *item = menu_add(menu, MENU_CHOICE, ITEM_DIFFICULTY, "Difficulty");
    item->choices = difficulty_labels;
    item->maximum = DIFFICULTY_COUNT - 1;
    item->value = app->difficulty;
    for (int number = 1; number <= campaign_level_count; number++) {
        add_level(app, menu, number);
    }
    menu->selected = 1;
}

static void act_level_select(struct app *app, const struct menu_item *item) {
    if (item->id == ITEM_DIFFICULTY) {
        app->difficulty = item->value;
    } else {
        flow_begin(app, item->id, ORIGIN_PRACTICE);
    }
}

static void add_slot(const struct app *app, struct menu *menu, enum slot slot) {
    struct menu_item *item = menu_add(menu, MENU_ACTION, slot, slot_label(slot));
    if (save_list_has(&app->saves, slot)) {
        page_describe_save(item->details[0], &app->saves.headers[slot]);
        menu_format_time(item->details[1], app->saves.headers[slot].seconds);
    } else {
        snprintf(item->details[0], MENU_TEXT_BYTES, "empty");
    }
}

/* Starts on an empty slot, or else the oldest. */
static void build_save(struct app *app, struct menu *menu) {
    menu_begin(menu, MENU_PANEL, "Save");
    saves_list(&app->storage, &app->saves);
    for (int slot = SLOT_FIRST_MANUAL; slot < SLOT_COUNT; slot++) {
        add_slot(app, menu, slot);
        menu->items[menu->count - 1].hint =
            save_list_has(&app->saves, slot) ? "Replaces this save." : NULL;
        if (app->saves.headers[slot].serial <
            app->saves.headers[SLOT_FIRST_MANUAL + menu->selected].serial) {
            menu->selected = menu->count - 1;
        }
    }
}

static void act_save(struct app *app, const struct menu_item *item) {
    if (flow_save(app, item->id)) {
        page_close_all(app);
    }
}

/* Starts on the latest. */
static void build_load(struct app *app, struct menu *menu) {
    menu_begin(menu, MENU_PANEL, "Load");
    saves_list(&app->storage, &app->saves);
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        if (save_list_has(&app->saves, slot)) {
            add_slot(app, menu, slot);
            if (app->saves.headers[slot].serial >
                app->saves.headers[menu->items[menu->selected].id].serial) {
                menu->selected = menu->count - 1;
            }
        }
    }
    menu->text = menu->count == 0 ? "Nothing has been saved yet." : NULL;
}

static void act_load(struct app *app, const struct menu_item *item) {
    flow_load(app, item->id);
}

static void build_other_level(struct app *app, struct menu *menu) {
    menu_begin(menu, MENU_PANEL, "Leave this level?");
    menu->text = "The quick save is of another level.";
    menu_add(menu, MENU_ACTION, SLOT_NONE, "Stay here");
    add_slot(app, menu, SLOT_QUICK + app->origin);
}

static void act_other_level(struct app *app, const struct menu_item *item) {
    if (item->id == SLOT_NONE) {
        page_close(app);
    } else {
        flow_load(app, item->id);
    }
}

static const struct page other_level_page = {build_other_level, act_other_level, false};

void page_quick_load(struct app *app) {
    enum slot slot = SLOT_QUICK + app->origin;
    saves_list(&app->storage, &app->saves);
    if (!save_list_has(&app->saves, slot) ||
        save_is_of_level(&app->saves.headers[slot], app->loaded->source)) {
        flow_load(app, slot);
    } else if (app->page_depth == 0 || app->pages[app->page_depth - 1].page != &other_level_page) {
        page_open(app, &other_level_page);
    }
}

const struct page new_game_page = {build_new_game, act_new_game, false};
const struct page level_select_page = {build_level_select, act_level_select, false};
const struct page save_page = {build_save, act_save, false};
const struct page load_page = {build_load, act_load, false};
