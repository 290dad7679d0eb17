/* The pages that open by themselves: title, pause, death, tally and ending. */
#include "app/flow.h"
#include "app/pages/page.h"

enum item {
    ITEM_CONTINUE,
    ITEM_RESUME,
    ITEM_NEW_GAME,
    ITEM_LEVEL_SELECT,
    ITEM_SAVE,
    ITEM_LOAD,
    ITEM_OPTIONS,
    ITEM_HELP,
    ITEM_RETRY,
    ITEM_GO_ON,
    ITEM_TITLE,
    ITEM_QUIT,
};

/* The campaign comes first, whatever has been tried since. */
static enum slot slot_to_continue(const struct app *app) {
    enum slot slot = SLOT_NONE;
    for (int origin = 0; origin < ORIGIN_COUNT && slot == SLOT_NONE; origin++) {
        slot =
            save_list_latest(&app->saves, app->loaded != NULL ? app->origin : (enum origin)origin);
    }
    return slot;
}

static void act(struct app *app, const struct menu_item *item) {
    static const struct page *const pages[] = {
        [ITEM_NEW_GAME] = &new_game_page, [ITEM_LEVEL_SELECT] = &level_select_page,
        [ITEM_SAVE] = &save_page,         [ITEM_LOAD] = &load_page,
        [ITEM_OPTIONS] = &options_page,   [ITEM_HELP] = &help_page,
    };
    switch (item->id) {
    case ITEM_CONTINUE:
        flow_load(app, slot_to_continue(app));
        break;
    case ITEM_RESUME:
        page_close(app);
        break;
    case ITEM_RETRY:
        flow_retry(app);
        break;
    case ITEM_GO_ON:
        flow_leave_tally(app);
        break;
    case ITEM_TITLE:
        flow_show_title(app);
        break;
    case ITEM_QUIT:
        app->has_quit = true;
        break;
    default:
        page_open(app, pages[item->id]);
    }
}

static struct menu_item *add(struct menu *menu, enum item item, const char *label) {
    return menu_add(menu, MENU_ACTION, item, label);
}

static void build_title(struct app *app, struct menu *menu) {
    menu_begin(menu, MENU_TITLE, "");
    saves_list(&app->storage, &app->saves);
    enum slot slot = slot_to_continue(app);
    if (slot != SLOT_NONE) {
        page_describe_save(add(menu, ITEM_CONTINUE, "Continue")->details[0],
                           &app->saves.headers[slot]);
    }
    add(menu, ITEM_NEW_GAME, "New game");
    add(menu, ITEM_LEVEL_SELECT, "Level select");
    add(menu, ITEM_LOAD, "Load")->is_disabled = slot == SLOT_NONE;
    add(menu, ITEM_OPTIONS, "Options");
    add(menu, ITEM_HELP, "Help");
    add(menu, ITEM_QUIT, "Quit");
}

static void build_pause(struct app *app, struct menu *menu) {
    const char *save_hint = flow_can_save(app) ? "The game is saved first." : NULL;
    menu_begin(menu, MENU_PANEL, "Paused");
    add(menu, ITEM_RESUME, "Resume");
    add(menu, ITEM_SAVE, "Save")->is_disabled = !flow_can_save(app);
    add(menu, ITEM_LOAD, "Load");
    add(menu, ITEM_OPTIONS, "Options");
    add(menu, ITEM_HELP, "Help");
    add(menu, ITEM_RETRY, "Restart level");
    add(menu, ITEM_TITLE, "Back to the title")->hint = save_hint;
    add(menu, ITEM_QUIT, "Quit")->hint = save_hint;
}

static void build_waiting(struct app *app, struct menu *menu) {
    (void)app;
    menu_begin(menu, MENU_PANEL, "Paused");
    menu->text = "Move, or press any key, to play on.";
}

/* A save made within this level loses less than starting it again, so it comes first. */
static void build_death(struct app *app, struct menu *menu) {
    menu_begin(menu, MENU_DEATH, "You died");
    saves_list(&app->storage, &app->saves);
    enum slot slot = slot_to_continue(app);
    int number = app->loaded->source.number;
    if (slot != SLOT_NONE && number != 0 && app->saves.headers[slot].level_number == number &&
        app->saves.headers[slot].seconds > 0) {
        menu_format_time(add(menu, ITEM_CONTINUE, "Load the last save")->details[0],
                         app->saves.headers[slot].seconds);
    }
    add(menu, ITEM_RETRY, "Try the level again");
    add(menu, ITEM_LOAD, "Load");
    add(menu, ITEM_TITLE, "Back to the title");
    add(menu, ITEM_QUIT, "Quit");
}

static void build_tally(struct app *app, struct menu *menu) {
    menu_begin(menu, MENU_TALLY, app->loaded->level.name);
    menu->tally = app->tally;
    if (app->origin != ORIGIN_FILE) {
        add(menu, ITEM_GO_ON, app->next_level != NULL ? "Next level" : "Go on");
    }
    add(menu, ITEM_RETRY, "Play it again");
    add(menu, ITEM_TITLE, "Back to the title");
}

static void build_ending(struct app *app, struct menu *menu) {
    (void)app;
    menu_begin(menu, MENU_ENDING, "");
    add(menu, ITEM_TITLE, "Back to the title");
}

const struct page title_page = {build_title, act, true};
const struct page pause_page = {build_pause, act, false};
const struct page waiting_page = {build_waiting, NULL, true};
const struct page death_page = {build_death, act, true};
const struct page tally_page = {build_tally, act, true};
const struct page ending_page = {build_ending, act, true};
