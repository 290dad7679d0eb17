#include "ui/menu/menu.h"

#include "base/fixed.h"

#include <stdio.h>

void menu_begin(struct menu *menu, enum menu_style style, const char *title) {
    *menu = (struct menu){.style = style};
    snprintf(menu->title, sizeof menu->title, "%s", title);
}

struct menu_item *menu_add(struct menu *menu, enum menu_item_kind kind, const char *label) {
    menu->count = int_min(menu->count + 1, MENU_MAX_ITEMS);
    struct menu_item *item = &menu->items[menu->count - 1];
    *item = (struct menu_item){.kind = kind, .step = 1};
    snprintf(item->label, sizeof item->label, "%s", label);
    return item;
}

bool menu_item_is_selectable(const struct menu_item *item) {
    return item->kind != MENU_HEADING && !item->is_disabled;
}

/* Looks from `index` in `direction` (1 or -1), wrapping round. */
static void select_nearest(struct menu *menu, int index, int direction) {
    for (int tried = 0; tried < menu->count; tried++) {
        int candidate = (index + direction * tried + menu->count) % menu->count;
        if (menu_item_is_selectable(&menu->items[candidate])) {
            menu->selected = candidate;
            return;
        }
    }
}

void menu_select(struct menu *menu, int index) {
    select_nearest(menu, int_clamp(index, 0, menu->count - 1), 1);
}

static enum menu_outcome move(struct menu *menu, int direction) {
    int before = menu->selected;
    select_nearest(menu, before + direction, direction);
    return menu->selected == before ? MENU_UNCHANGED : MENU_MOVED;
}

static enum menu_outcome adjust(struct menu_item *item, int direction) {
    int before = item->value;
    if (item->kind == MENU_CHOICE) {
        int choices = item->maximum + 1;
        item->value = (before + direction + choices) % choices;
    } else if (item->kind == MENU_SLIDER) {
        item->value = int_clamp(before + direction * item->step, item->minimum, item->maximum);
    }
    return item->value == before ? MENU_UNCHANGED : MENU_CHANGED;
}

static enum menu_outcome choose(struct menu_item *item) {
    if (item->kind == MENU_CHOICE) {
        return adjust(item, 1);
    }
    return item->kind == MENU_ACTION || item->kind == MENU_BINDING ? MENU_CHOSEN : MENU_UNCHANGED;
}

enum menu_outcome menu_navigate(struct menu *menu, enum menu_input input) {
    if (input == MENU_BACK) {
        return MENU_CLOSED;
    }
    if (input == MENU_UP || input == MENU_DOWN) {
        return move(menu, input == MENU_UP ? -1 : 1);
    }
    struct menu_item *item = &menu->items[menu->selected];
    if (menu->count == 0 || !menu_item_is_selectable(item)) {
        return MENU_UNCHANGED;
    }
    return input == MENU_CHOOSE ? choose(item) : adjust(item, input == MENU_LEFT ? -1 : 1);
}

void menu_format_time(char text[MENU_TEXT_BYTES], int seconds) {
    int minutes = seconds / 60;
    if (minutes < 60) {
        snprintf(text, MENU_TEXT_BYTES, "%d:%02d", minutes, seconds % 60);
    } else {
        snprintf(text, MENU_TEXT_BYTES, "%d:%02d:%02d", minutes / 60, minutes % 60, seconds % 60);
    }
}
