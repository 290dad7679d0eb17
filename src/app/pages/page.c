#include "app/pages/page.h"

static struct open_page *top(struct app *app) {
    return &app->pages[app->page_depth - 1];
}

static const char *footer(const struct app *app, const struct page *page) {
    bool is_pad = app->commands.is_pad_latest;
    if (page->act == NULL || app->menu.count == 0) {
        return page->stays_open ? NULL : is_pad ? "East: back" : "Esc: back";
    }
    if (page->stays_open) {
        return is_pad ? "South: choose" : "Enter: choose";
    }
    return is_pad ? "South: choose   East: back" : "Enter: choose   Esc: back";
}

void page_rebuild(struct app *app) {
    const struct open_page *open = top(app);
    open->page->build(app, &app->menu);
    menu_select(&app->menu, open->selected >= 0 ? open->selected : app->menu.selected);
    top(app)->selected = app->menu.selected;
    app->menu.footer = footer(app, open->page);
    app->is_stale = true;
}

void page_open(struct app *app, const struct page *page) {
    app->pages[app->page_depth++] = (struct open_page){page, -1}; /* The page picks an item. */
    page_rebuild(app);
}

void page_close(struct app *app) {
    app->page_depth--;
    app->is_stale = true;
    app_store_settings(app);
    if (app->page_depth > 0) {
        page_rebuild(app);
    }
}

void page_close_all(struct app *app) {
    app->page_depth = 0;
    app->menu.is_capturing = false;
}

void page_navigate(struct app *app, enum menu_input input) {
    const struct page *page = top(app)->page;
    enum menu_outcome outcome = menu_navigate(&app->menu, input);
    top(app)->selected = app->menu.selected;
    app->menu.footer = footer(app, page);
    if (outcome != MENU_UNCHANGED) {
        sound_play_in_menu(app->sound,
                           outcome == MENU_CHOSEN ? SOUND_MENU_CHOOSE : SOUND_MENU_MOVE);
    }
    if (outcome == MENU_CLOSED && !page->stays_open) {
        page_close(app);
    } else if (outcome == MENU_CHANGED || outcome == MENU_CHOSEN) {
        struct menu_item item = app->menu.items[app->menu.selected];
        page->act(app, &item);
        if (app->page_depth > 0 && top(app)->page == page && !app->menu.is_capturing) {
            page_rebuild(app);
        }
    }
}
