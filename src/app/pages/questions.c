#include "app/pages/questions.h"

#include "app/pages/page.h"

static void begin_question(struct page *page, const char *title, const char *text) {
    page_begin(page, MENU_PANEL, title, PAGE_CLOSES_ON_BACK);
    page->menu.text = text;
}

void new_game_question(struct page *page, const struct page_content *content) {
    begin_question(page, "Start again?",
                   "Continue will lead to the new game. The old one stays under Load.");
    struct menu_item *keep = page_add_choice(page, "Keep my game", CHOICE_RESUME);
    const struct save_entry *save =
        save_list_to_continue(content->saves, page_series(content, ORIGIN_CAMPAIGN));
    if (save != NULL) {
        page_describe_level(keep->details[0], save->header.level_number, save->header.name);
    }
    page_add(page, "Start a new game", content->proposal);
}

void restart_question(struct page *page, const struct page_content *content) {
    begin_question(page, "Restart the level?", "The game as it is now stays under Load.");
    page_add_choice(page, "Keep playing", CHOICE_RESUME);
    page_add(page, "Restart", content->proposal);
}

void quick_load_question(struct page *page, const struct page_content *content) {
    begin_question(page, "Leave this level?", "The quick save is of another level.");
    page_add_choice(page, "Stay here", CHOICE_BACK);
    struct menu_item *load = page_add(page, "Quick save", content->proposal);
    const struct save_entry *save = save_list_find(content->saves, content->proposal.save.text);
    if (save != NULL) {
        page_describe_save(load, &save->header);
    }
}

void changed_level_question(struct page *page, const struct page_content *content) {
    begin_question(page, "The level has changed",
                   "Its files have been edited since this game was saved.");
    page_add_choice(page, "Play it as it was saved", CHOICE_RESUME)->hint =
        "Everything is just as you left it.";
    page_add(page, "Play the new version", content->proposal)->hint =
        "You keep your place and inventory. Enemies and supplies are back.";
}

static const char *label_without_saving(enum choice_kind kind) {
    switch (kind) {
    case CHOICE_QUIT:
        return "Quit without saving";
    case CHOICE_RESTART:
        return "Restart without saving";
    case CHOICE_PLAY_PENDING:
        return "Load without saving";
    default:
        return "Leave without saving";
    }
}

void unsaved_question(struct page *page, const struct page_content *content) {
    struct choice regardless = content->proposal;
    regardless.skips_autosave = true;
    begin_question(page, "Could not save", content->problem);
    page_add(page, "Try again", content->proposal);
    page_add_choice(page, "Keep playing", CHOICE_RESUME);
    page_add(page, label_without_saving(regardless.kind), regardless)->hint =
        "What you have played since the last save is lost.";
}
