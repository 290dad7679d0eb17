#include "app/pages/main_pages.h"

#include "app/pages/endless_start_pages.h"
#include "app/pages/option_pages.h"
#include "app/pages/page.h"
#include "app/pages/questions.h"
#include "app/pages/save_pages.h"
#include "app/pages/start_pages.h"
#include "app/store/saves/save_text.h"

static struct menu_item *add_choice(struct page *page, const char *label, enum choice_kind kind) {
    return page_add(page, label, (struct choice){.kind = kind});
}

static struct menu_item *add_page(struct page *page, const char *label, page_builder *opened) {
    return page_add(page, label, (struct choice){.page = opened});
}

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
        snprintf(item->label, sizeof item->label, "Continue %.22s", save->header.pack_name);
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
        snprintf(page->menu.title, MENU_TEXT_BYTES, "%.63s", manifest->texts[PACK_NAME]);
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
    add_page(page, "New game", new_game_page);
    if (is_built_in) {
        add_page(page, "Endless", endless_page);
    }
    add_page(page, "Level select", level_select_page)->is_disabled = content->pack == NULL;
    add_page(page, "Load", load_page)->is_disabled = content->saves->count == 0;
    add_page(page, "Options", options_page);
    add_page(page, "Help", help_page);
    add_choice(page, "Quit", CHOICE_QUIT);
}

void briefing_page(struct page *page, const struct page_content *content) {
    const struct level *level = &content->loaded->level;
    page_begin(page, MENU_PANEL, level->name[0] != '\0' ? level->name : "Briefing",
               PAGE_CLOSES_ON_BACK);
    page->menu.text = level->briefing;
    add_choice(page, "Back", CHOICE_BACK);
}

static void add_way_to_editor(struct page *page, const struct page_content *content) {
    if (content->is_being_edited) {
        add_choice(page, "Back to the editor", CHOICE_EDIT);
    }
}

void pause_page(struct page *page, const struct page_content *content) {
    bool can_save = content->loaded->game->outcome == OUTCOME_PLAYING;
    const char *save_hint = can_save ? "The game is saved first." : NULL;
    page_begin(page, MENU_PANEL, "Paused", PAGE_CLOSES_ON_BACK);
    add_choice(page, "Resume", CHOICE_RESUME);
    add_way_to_editor(page, content);
    add_page(page, "Save", save_page)->is_disabled = !can_save;
    add_page(page, "Load", load_page);
    add_page(page, "Options", options_page);
    add_page(page, "Help", help_page);
    if (content->loaded->level.briefing[0] != '\0') {
        add_page(page, "Briefing", briefing_page);
    }
    page_add(page, "Restart level",
             (struct choice){.kind = CHOICE_RESTART, .page = can_save ? restart_question : NULL});
    add_choice(page, "Back to the title", CHOICE_TITLE)->hint = save_hint;
    add_choice(page, "Quit", CHOICE_QUIT)->hint = save_hint;
}

void waiting_page(struct page *page, const struct page_content *content) {
    (void)content;
    page_begin(page, MENU_PANEL, "Paused", PAGE_CLOSES_ON_ANY_PRESS);
    page->menu.text = "Move, or press any key, to play on.";
}

/* NULL for none. The autosave at the level's start is no better than trying again. */
static const struct save_entry *newest_save_of_run(const struct page_content *content) {
    for (int i = 0; i < content->saves->count; i++) {
        const struct save_entry *save = &content->saves->entries[i];
        const struct save_header *header = &save->header;
        if (save->status == SAVE_READABLE && save->kind != SAVE_ABANDONED &&
            header->origin == content->origin && header->run.id == content->loaded->run.id &&
            save_is_of_level(header, content->loaded)) {
            return save->kind == SAVE_KEPT || header->seconds > 0 ? save : NULL;
        }
    }
    return NULL;
}

/* A save made within this level loses less than starting it again, so it comes first. */
void death_page(struct page *page, const struct page_content *content) {
    page_begin(page, MENU_DEATH, "You died", PAGE_STAYS_OPEN);
    add_way_to_editor(page, content);
    const struct save_entry *save = newest_save_of_run(content);
    if (save != NULL) {
        menu_format_time(page_add(page, "Load the last save", choice_to_load(save))->details[0],
                         save->header.seconds);
    }
    add_choice(page, "Try the level again", CHOICE_RESTART);
    add_page(page, "Load", load_page);
    add_choice(page, "Back to the title", CHOICE_TITLE);
    add_choice(page, "Quit", CHOICE_QUIT);
}

void tally_page(struct page *page, const struct page_content *content) {
    page_begin(page, MENU_TALLY, content->loaded->level.name, PAGE_STAYS_OPEN);
    page->menu.tally = content->tally;
    add_way_to_editor(page, content);
    if (content->origin != ORIGIN_FILE) {
        add_choice(page, content->has_next_level ? "Next level" : "Go on", CHOICE_GO_ON);
    }
    add_choice(page, "Play it again", CHOICE_RESTART);
    add_choice(page, "Back to the title", CHOICE_TITLE);
}
