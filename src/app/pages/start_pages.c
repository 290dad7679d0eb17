#include "app/pages/start_pages.h"

#include "app/pages/page.h"
#include "app/pages/questions.h"
#include "level/campaign.h"

static const char *const difficulty_labels[DIFFICULTY_COUNT] = {"Easy", "Normal", "Hard", "Lethal"};

void new_game_page(struct page *page, const struct page_content *content) {
    static const char *const hints[DIFFICULTY_COUNT] = {"Fewer robots, and they hurt less.",
                                                        "The facility as it was built.",
                                                        "More robots, and they hurt more.",
                                                        "Faster robots, which aim ahead of you."};
    bool has_campaign = save_list_to_continue(content->saves, ORIGIN_CAMPAIGN) != NULL;
    page_begin(page, MENU_PANEL, "New game", PAGE_CLOSES_ON_BACK);
    for (int difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        struct choice choice = {.kind = CHOICE_NEW_GAME,
                                .page = has_campaign ? new_game_question : NULL,
                                .value = difficulty};
        page_add(page, difficulty_labels[difficulty], choice)->hint = hints[difficulty];
    }
    page->menu.selected = content->difficulty;
}

static void describe_campaign_level(char text[MENU_TEXT_BYTES], int number) {
    const struct embedded_file *entry = &campaign_levels[number - 1];
    struct report report = {0};
    struct level level;
    level_parse(&level, entry->text, entry->length, &report);
    page_describe_level(text, number, level.name);
    level_destroy(&level);
    report_destroy(&report);
}

static void add_level(struct page *page, const struct page_content *content, int number) {
    struct menu_item *item = page_add(
        page, "",
        (struct choice){.kind = CHOICE_PRACTISE, .subject = number, .value = content->difficulty});
    item->is_disabled = number > content->progress->levels_reached;
    if (item->is_disabled) {
        page_describe_level(item->label, number, "not reached yet");
        return;
    }
    describe_campaign_level(item->label, number);
    item->hint = "Practice: the campaign's saves are left alone.";
    const int *best_ticks = content->progress->best_ticks[number - 1][content->difficulty];
    bool is_assisted = best_ticks[false] == 0;
    if (best_ticks[is_assisted] != 0) {
        menu_format_time(item->details[0], best_ticks[is_assisted] / TICKS_PER_SECOND);
        snprintf(item->details[1], MENU_TEXT_BYTES, "%s", is_assisted ? "assisted" : "best");
    }
}

void level_select_page(struct page *page, const struct page_content *content) {
    page_begin(page, MENU_PANEL, "Level select", PAGE_CLOSES_ON_BACK);
    struct menu_item *item = page_add_item(page, MENU_CHOICE, "Difficulty",
                                           (struct choice){.kind = CHOICE_SET_DIFFICULTY});
    item->choices = difficulty_labels;
    item->maximum = DIFFICULTY_COUNT - 1;
    item->value = content->difficulty;
    for (int number = 1; number <= campaign_level_count; number++) {
        add_level(page, content, number);
    }
    page->menu.selected = 1;
}
