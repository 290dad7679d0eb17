/* A page is a function from what it shows to a menu with a choice for each item. It changes
 * nothing else. */
#pragma once

#include "app/endless/seed.h"
#include "app/pages/choice.h"
#include "app/store/pack_list.h"
#include "app/store/progress.h"
#include "app/store/runs.h"
#include "app/store/saves/save_list.h"
#include "app/store/settings.h"

struct pads;

/* The pointers must last while the page is open. */
struct page_content {
    const struct settings *settings;
    const struct overrides *overrides;
    const struct progress *progress;
    const struct save_list *saves;
    const struct runs *runs;
    const struct seed_entry *seed_entry; /* only at the title */
    const struct pads *pads;
    enum control_devices devices; /* the kind that was used last */
    enum difficulty difficulty;   /* to offer for a new game */

    const struct pack_list *packs;
    struct pack *pack; /* whose title or level this is; NULL for a level file */
    const struct image *picture, *small_picture; /* as in struct menu */
    struct keep_alive keep_alive;                /* for a page that reads levels */

    const struct loaded_level *loaded; /* NULL at the title */
    enum origin origin;
    bool has_next_level;
    bool is_being_edited;
    struct menu_tally tally;

    struct choice proposal; /* what a question is about */
    const char *problem;    /* why the game could not be saved */
};

static inline struct series page_series(const struct page_content *content, enum origin origin) {
    return (struct series){origin, content->pack != NULL ? content->pack->id : BUILT_IN_PACK_ID};
}

enum page_closing {
    PAGE_CLOSES_ON_BACK,
    PAGE_CLOSES_ON_ANY_PRESS,
    PAGE_STAYS_OPEN,
};

struct page {
    struct menu menu;
    struct choice choices[MENU_MAX_ITEMS];
    /* For what the menu points at, where that is not a constant. */
    char hints[MENU_MAX_ITEMS][MENU_TEXT_BYTES];
    char difficulty_texts[DIFFICULTY_COUNT][MENU_TEXT_BYTES];
    const char *difficulty_labels[DIFFICULTY_COUNT];
    enum page_closing closing;
    bool leads_player; /* it sets its own selection and footer */
};

void page_begin(struct page *page, enum menu_style style, const char *title,
                enum page_closing closing);

/* These append an item for the caller to finish. */
struct menu_item *page_add_item(struct page *page, enum menu_item_kind kind, const char *label,
                                struct choice choice);
struct menu_item *page_add(struct page *page, const char *label, struct choice choice);
struct menu_item *page_add_choice(struct page *page, const char *label, enum choice_kind kind);
struct menu_item *page_add_link(struct page *page, const char *label, page_builder *opened);

/* The item that sets the difficulty to offer. */
struct menu_item *page_add_difficulty(struct page *page, const struct page_content *content);

/* How much of the name of a level or a pack fits in a row. */
int page_name_bytes(const char *name);

/* Such as "3. Foundry"; number 0 is a level file. */
void page_describe_level(char text[MENU_TEXT_BYTES], int number, const char *name);

/* Writes and returns "By AUTHOR". */
const char *page_describe_author(char text[MENU_TEXT_BYTES], const char *author);

/* Such as "Easy". */
void page_describe_difficulty(char text[MENU_TEXT_BYTES], enum difficulty difficulty);

/* Puts the save's level and time beside the label. */
void page_describe_save(struct menu_item *item, const struct save_header *header);

static inline struct choice choice_of_run(uint32_t seed, enum difficulty difficulty) {
    return (struct choice){.kind = CHOICE_NEW_RUN, .seed = seed, .value = difficulty};
}

static inline struct choice choice_to_load(const struct save_entry *entry) {
    return (struct choice){.kind = CHOICE_LOAD, .save = entry->name};
}
