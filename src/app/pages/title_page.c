#include "app/pages/title_page.h"

#include "app/pages/endless_start_pages.h"
#include "app/pages/option_pages.h"
#include "app/pages/page.h"
#include "app/pages/save_pages.h"
#include "app/pages/start_pages.h"
#include "base/utf8.h"

/* The pack's own game comes first, whatever has been tried since. */
static const struct save_entry *save_to_continue(const struct page_content *content) {
    const struct save_entry *entry = NULL;
    for (int origin = 0; origin < ORIGIN_COUNT && entry == NULL; origin++) {
        entry = save_list_to_continue(content->saves, page_series(content, origin));
    }
    return entry;
}

/* The latest save of a game that has not been left, if that game is of a pack from a file. */
static const struct save_entry *latest_if_of_pack(const struct save_list *saves) {
    for (int i = 0; i < saves->count; i++) {
        const struct save_entry *entry = &saves->entries[i];
        if (entry->status == SAVE_READABLE && entry->kind != SAVE_ABANDONED) {
            return entry->header.pack != BUILT_IN_PACK_ID ? entry : NULL;
        }
    }
    return NULL;
}

static void add_continue(struct page *page, const struct save_entry *save, bool names_pack) {
    struct menu_item *item = page_add(page, "Continue", choice_to_load(save));
    if (names_pack) {
        const char *name = save->header.pack_name;
        snprintf(item->label, sizeof item->label, "Continue %.*s", page_name_bytes(name), name);
    }
    page_describe_level(item->details[0], save->header.level_number, save->header.name);
}

/* The game opens at the built-in pack's title, so that also leads back to another that was being
 * played. */
static void add_continues(struct page *page, const struct page_content *content) {
    const struct save_entry *own = save_to_continue(content);
    const struct save_entry *other = latest_if_of_pack(content->saves);
    if (own != NULL) {
        add_continue(page, own, false);
    }
    if (other != NULL && page_series(content, ORIGIN_CAMPAIGN).pack == BUILT_IN_PACK_ID) {
        add_continue(page, other, own != NULL);
    }
}

static void show_pack(struct page *page, const struct page_content *content) {
    const struct manifest *manifest = &content->pack->manifest;
    page->menu.picture = content->picture;
    page->menu.small_picture = content->small_picture;
    if (content->picture == NULL) {
        snprintf(page->menu.title, MENU_TEXT_BYTES, "%.*s",
                 UTF8_CUT(manifest->texts[PACK_NAME], 63));
    }
    if (manifest->texts[PACK_TITLE_TEXT][0] != '\0') {
        page->menu.text = manifest->texts[PACK_TITLE_TEXT];
    } else if (manifest->texts[PACK_AUTHOR][0] != '\0') {
        page->menu.text = page_describe_author(page->hints[0], manifest->texts[PACK_AUTHOR]);
    }
}

void title_page(struct page *page, const struct page_content *content) {
    page_begin(page, MENU_TITLE, "", PAGE_STAYS_OPEN);
    if (content->pack != NULL) {
        show_pack(page, content);
    }
    add_continues(page, content);
    bool is_built_in = page_series(content, ORIGIN_CAMPAIGN).pack == BUILT_IN_PACK_ID;
    if (is_built_in && runs_have_kept(content->runs)) {
        page_add_kept_run(page, content, page->menu.count == 0 ? "Continue" : "Continue endless");
    }
    page_add_link(page, "New game", new_game_page);
    if (is_built_in) {
        page_add_link(page, "Endless", endless_page);
    }
    page_add_link(page, "Level select", level_select_page)->is_disabled = content->pack == NULL;
    page_add_link(page, "Load", load_page)->is_disabled = content->saves->count == 0;
    page_add_link(page, "Options", options_page);
    page_add_link(page, "Help", help_page);
    page_add_choice(page, "Quit", CHOICE_QUIT);
}
