#include "app/pages/play_pages.h"

#include "app/pages/option_pages.h"
#include "app/pages/page.h"
#include "app/pages/questions.h"
#include "app/pages/save_pages.h"
#include "app/store/saves/save_text.h"

void briefing_page(struct page *page, const struct page_content *content) {
    const struct level *level = &content->loaded->level;
    page_begin(page, MENU_PANEL, level->name[0] != '\0' ? level->name : "Briefing",
               PAGE_CLOSES_ON_BACK);
    page->menu.text = level->briefing;
    page_add_choice(page, "Back", CHOICE_BACK);
}

static void add_way_to_editor(struct page *page, const struct page_content *content) {
    if (content->is_being_edited) {
        page_add_choice(page, "Back to the editor", CHOICE_EDIT);
    }
}

static void pause_page(struct page *page, const struct page_content *content) {
    bool can_save = content->loaded->game->outcome == OUTCOME_PLAYING;
    const char *save_hint = can_save ? "The game is saved first." : NULL;
    page_begin(page, MENU_PANEL, "Paused", PAGE_CLOSES_ON_BACK);
    page_add_choice(page, "Resume", CHOICE_RESUME);
    add_way_to_editor(page, content);
    page_add_link(page, "Save", save_page)->is_disabled = !can_save;
    page_add_link(page, "Load", load_page);
    page_add_link(page, "Options", options_page);
    page_add_link(page, "Help", help_page);
    if (content->loaded->level.briefing[0] != '\0') {
        page_add_link(page, "Briefing", briefing_page);
    }
    page_add(page, "Restart level",
             (struct choice){.kind = CHOICE_RESTART, .page = can_save ? restart_question : NULL});
    page_add_choice(page, "Back to the title", CHOICE_TITLE)->hint = save_hint;
    page_add_choice(page, "Quit", CHOICE_QUIT)->hint = save_hint;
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
static void death_page(struct page *page, const struct page_content *content) {
    page_begin(page, MENU_DEATH, "You died", PAGE_STAYS_OPEN);
    add_way_to_editor(page, content);
    const struct save_entry *save = newest_save_of_run(content);
    if (save != NULL) {
        menu_format_time(page_add(page, "Load the last save", choice_to_load(save))->details[0],
                         save->header.seconds);
    }
    page_add_choice(page, "Try the level again", CHOICE_RESTART);
    page_add_link(page, "Load", load_page);
    page_add_choice(page, "Back to the title", CHOICE_TITLE);
    page_add_choice(page, "Quit", CHOICE_QUIT);
}

static void tally_page(struct page *page, const struct page_content *content) {
    page_begin(page, MENU_TALLY, content->loaded->level.name, PAGE_STAYS_OPEN);
    page->menu.tally = content->tally;
    add_way_to_editor(page, content);
    if (content->origin != ORIGIN_FILE) {
        page_add_choice(page, content->has_next_level ? "Next level" : "Go on", CHOICE_GO_ON);
    }
    page_add_choice(page, "Play it again", CHOICE_RESTART);
    page_add_choice(page, "Back to the title", CHOICE_TITLE);
}

const struct play_pages level_pages = {pause_page, death_page, tally_page};
