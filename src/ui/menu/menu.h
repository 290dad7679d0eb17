/* A page of a menu, as plain data, and moving about in it. Nothing in a page moves by itself, so
 * it needs drawing again only after a change. */
#pragma once

#include "base/image.h"
#include "base/limits.h"

#include <stdbool.h>

enum {
    MENU_MAX_ITEMS = MAX_PACK_LEVELS + 1, /* for Level select */
    MENU_TEXT_BYTES = 64,
};

enum menu_style {
    MENU_PANEL, /* pause, options, rebinding, help, level select, confirmations */
    MENU_TITLE, /* under the logo, if there is one */
    MENU_TALLY, /* under `tally`; the title is the level's name */
    MENU_DEATH,
    MENU_ENDING, /* at the top of the ending's picture, if there is one */
    MENU_TOTALS, /* the same, with the three figures of `tally` */
};

enum menu_item_kind {
    MENU_ACTION,
    MENU_CHOICE,  /* shows `choices[value]`; wraps round from 0 to `maximum` */
    MENU_SLIDER,  /* shows a bar and `value`, from `minimum` to `maximum` by `step` */
    MENU_BINDING, /* chosen like an action; asks for a key while the page `is_capturing` */
    MENU_ROW,     /* a row of a table: it can be scrolled to, but not chosen */
    MENU_HEADING, /* of a group or a table's columns; never selected */
};

struct menu_item {
    enum menu_item_kind kind;
    char label[MENU_TEXT_BYTES];
    /* Columns right of the label, such as a best time, or the keys and the pad button of a
     * binding. A choice has none; a slider shows the first, if given, in place of its value. */
    char details[2][MENU_TEXT_BYTES];
    bool is_disabled;
    const char *hint; /* shown while selected; may be NULL */
    int value, minimum, maximum, step;
    const char *const *choices;
};

struct menu_tally {
    int kills, total_kills;
    int secrets, total_secrets;
    int seconds;
    int par_seconds, best_seconds; /* 0 for none */
    int earlier_seconds;           /* the best on an earlier layout of the level; 0 for none */
    bool is_on_earlier_layout;     /* an old save brought it */
    bool is_new_best;
    bool is_assisted;
};

struct menu {
    enum menu_style style;
    char title[MENU_TEXT_BYTES];
    const char *text;   /* a paragraph above the items, such as a question; may be NULL */
    const char *footer; /* such as "Enter: choose   Esc: back"; may be NULL */
    /* The title's logo, or the ending's picture, and a logo for small frames. Each may be NULL. */
    const struct image *picture, *small_picture;
    struct menu_tally tally;
    struct menu_item items[MENU_MAX_ITEMS];
    int count;
    int selected;
    bool is_capturing;
};

enum menu_input {
    MENU_UP,
    MENU_DOWN,
    MENU_LEFT,
    MENU_RIGHT,
    MENU_CHOOSE,
    MENU_BACK,
};

/* CHANGED and CHOSEN concern `items[selected]`. */
enum menu_outcome {
    MENU_UNCHANGED,
    MENU_MOVED,
    MENU_CHANGED,
    MENU_CHOSEN,
    MENU_CLOSED,
};

/* Starts an empty page. */
void menu_begin(struct menu *menu, enum menu_style style, const char *title);

/* Appends an item for the caller to finish. A full page gives its last item again. */
struct menu_item *menu_add(struct menu *menu, enum menu_item_kind kind, const char *label);

bool menu_item_is_selectable(const struct menu_item *item);

/* Selects the first item from `index` on that can be selected. Call it once a page is built. */
void menu_select(struct menu *menu, int index);

enum menu_outcome menu_navigate(struct menu *menu, enum menu_input input);

/* "M:SS", or "H:MM:SS" from an hour on. */
void menu_format_time(char text[MENU_TEXT_BYTES], int seconds);
