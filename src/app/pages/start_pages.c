#include "app/pages/start_pages.h"

#include "app/campaign_entry.h"
#include "app/pages/page.h"
#include "app/pages/questions.h"
#include "level/campaign.h"

void new_game_page(struct page *page, const struct page_content *content) {
    static const char *const hints[DIFFICULTY_COUNT] = {
        [DIFFICULTY_EASY] = "Fewer robots, and they hurt less.",
        [DIFFICULTY_NORMAL] = "The facility as it was built.",
        [DIFFICULTY_HARD] = "More robots, and they hurt more.",
        [DIFFICULTY_LETHAL] = "Faster robots, which aim ahead of you.",
    };
    bool has_campaign = save_list_to_continue(content->saves, ORIGIN_CAMPAIGN) != NULL;
    page_begin(page, MENU_PANEL, "New game", PAGE_CLOSES_ON_BACK);
    for (int difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        struct choice choice = {.kind = CHOICE_NEW_GAME,
                                .page = has_campaign ? new_game_question : NULL,
                                .value = difficulty};
        struct menu_item *item = page_add(page, "", choice);
        page_describe_difficulty(item->label, difficulty);
        item->hint = hints[difficulty];
    }
    page->menu.selected = content->difficulty;
}

static void show_time(struct menu_item *item, struct best_time time, const char *remark) {
    menu_format_time(item->details[0], time.ticks / TICKS_PER_SECOND);
    snprintf(item->details[1], MENU_TEXT_BYTES, "%s", remark);
}

/* A time on an earlier layout has the row until there is one on this, and keeps the hint. */
static void show_times(struct menu_item *item, char hint[MENU_TEXT_BYTES],
                       const struct page_content *content, struct level_layout level) {
    struct best_time best = progress_best(content->progress, level, content->difficulty);
    struct best_time earlier =
        progress_best_elsewhere(content->progress, level, content->difficulty);
    if (earlier.ticks != 0) {
        show_time(item, earlier, "earlier layout");
        snprintf(hint, MENU_TEXT_BYTES, "Best on an earlier layout: %.12s%s.", item->details[0],
                 earlier.is_assisted ? ", assisted" : "");
        item->hint = hint;
    }
    if (best.ticks != 0) {
        show_time(item, best, best.is_assisted ? "assisted" : "best");
    }
}

static void add_level(struct page *page, const struct page_content *content, int number) {
    bool is_reached = progress_has_reached(content->progress, number);
    if (!is_reached && campaign_is_secret(number)) {
        return;
    }
    struct menu_item *item = page_add(
        page, "",
        (struct choice){.kind = CHOICE_PRACTISE, .subject = number, .value = content->difficulty});
    item->is_disabled = !is_reached;
    if (item->is_disabled) {
        page_describe_level(item->label, number, "not reached yet");
        return;
    }
    struct campaign_entry entry = campaign_entry_read(number);
    page_describe_level(item->label, number, entry.name);
    item->hint = "Practice: the campaign's saves are left alone.";
    show_times(item, page->hints[page->menu.count - 1], content,
               (struct level_layout){number, entry.layout});
}

void level_select_page(struct page *page, const struct page_content *content) {
    page_begin(page, MENU_PANEL, "Level select", PAGE_CLOSES_ON_BACK);
    struct menu_item *item = page_add_item(page, MENU_CHOICE, "Difficulty",
                                           (struct choice){.kind = CHOICE_SET_DIFFICULTY});
    for (int difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        page_describe_difficulty(page->difficulty_texts[difficulty], difficulty);
        page->difficulty_labels[difficulty] = page->difficulty_texts[difficulty];
    }
    item->choices = page->difficulty_labels;
    item->maximum = DIFFICULTY_COUNT - 1;
    item->value = content->difficulty;
    for (int number = 1; number <= campaign_level_count; number++) {
        add_level(page, content, number);
    }
    page->menu.selected = 1;
}
