/* The pages of the menus, and the stack of those that are open. */
#pragma once

#include "app/state.h"

struct page {
    /* Begins `app->menu` and adds the items. */
    void (*build)(struct app *app, struct menu *menu);
    /* The item was chosen, or its value changed. The page on top is built again afterwards.
     * NULL for a page with nothing to choose. */
    void (*act)(struct app *app, const struct menu_item *item);
    bool stays_open; /* going back does nothing */
};

extern const struct page title_page, pause_page, death_page, tally_page, ending_page;
extern const struct page waiting_page; /* has no items: any press closes it */
extern const struct page new_game_page, level_select_page, save_page, load_page;
extern const struct page options_page, help_page;

void page_open(struct app *app, const struct page *page);
void page_close_all(struct app *app);

/* These need a page to be open. */
void page_close(struct app *app);
void page_rebuild(struct app *app);
void page_navigate(struct app *app, enum menu_input input);

/* Answers the controls page while `app->menu.is_capturing`. */
void controls_page_capture(struct app *app, int control);

/* Asks first if the quick save is of another level. */
void page_quick_load(struct app *app);

/* Such as "3. Foundry". */
void page_describe_save(char text[MENU_TEXT_BYTES], const struct save_header *header);
