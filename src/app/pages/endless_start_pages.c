#include "app/pages/endless_start_pages.h"

#include "app/pages/page.h"

#include <inttypes.h>

enum {
    SHOWN_RUNS = 20
};

void page_add_kept_run(struct page *page, const struct page_content *content, const char *label) {
    const struct run *run = &content->runs->kept.run;
    struct menu_item *item = page_add_choice(page, label, CHOICE_CONTINUE_RUN);
    snprintf(item->details[0], MENU_TEXT_BYTES, "Floor %d", run_depth(run));
}

void new_run_question(struct page *page, const struct page_content *content) {
    page_begin(page, MENU_PANEL, "End your run?", PAGE_CLOSES_ON_BACK);
    snprintf(page->hints[0], MENU_TEXT_BYTES, "Your run of seed %" PRIu32 " is unfinished.",
             content->runs->kept.run.seed);
    page->menu.text = page->hints[0];
    page_add_kept_run(page, content, "Continue that run");
    struct choice regardless = content->proposal;
    regardless.ends_kept_run = true;
    page_add(page, "End it and start the new one", regardless)->hint =
        "It goes into the best runs as it stands.";
}

static void add_run_of_day(struct page *page, const struct page_content *content) {
    uint32_t seed = seed_of_day(time(NULL));
    const struct run_result *best = run_table_best_of_seed(&content->runs->table, seed);
    struct menu_item *item =
        page_add(page, "Seed of the day", choice_of_run(seed, content->difficulty));
    snprintf(item->details[0], MENU_TEXT_BYTES, "%" PRIu32, seed);
    item->hint = "The same for everyone until midnight UTC.";
    if (best != NULL) {
        snprintf(page->hints[0], MENU_TEXT_BYTES, "Your best today: %d, on floor %d%s.",
                 best->score, best->depth, best->is_assisted ? ", assisted" : "");
        item->hint = page->hints[0];
    }
}

void endless_page(struct page *page, const struct page_content *content) {
    page_begin(page, MENU_PANEL, "Endless", PAGE_CLOSES_ON_BACK);
    page->menu.text = "Floor after floor, on one life.";
    if (runs_have_kept(content->runs)) {
        page_add_kept_run(page, content, "Continue");
    }
    page_add(page, "New run", choice_of_run(seed_at_random(), content->difficulty))->hint =
        "A facility that you have never seen.";
    add_run_of_day(page, content);
    page_add_link(page, "Enter a seed", seed_page)->hint = "Play the same floors as a friend.";
    page_add_difficulty(page, content)->hint = "The harder it is, the more you score.";
    page_add_link(page, "Best runs", best_runs_page)->is_disabled = content->runs->table.count == 0;
}

void seed_page(struct page *page, const struct page_content *content) {
    const char *digits = content->seed_entry->digits;
    bool is_pad = content->devices == DEVICES_PAD;
    struct error problem;
    uint32_t seed = 0;
    bool is_seed = seed_parse(digits, &seed, &problem);
    page_begin(page, MENU_PANEL, "", PAGE_CLOSES_ON_BACK);
    snprintf(page->menu.title, MENU_TEXT_BYTES, "Seed %s_", digits);
    page->menu.text = is_pad ? "Up and down change the last digit. Right adds one, and left takes "
                               "one away."
                             : "Type its digits. The arrows work too: up and down change the last "
                               "one, and right adds one.";
    struct menu_item *item = page_add(page, "Play", choice_of_run(seed, content->difficulty));
    item->is_disabled = !is_seed;
    item->hint = is_seed || digits[0] == '\0' ? NULL : "The highest seed is 4294967295.";
}

static void add_best_run(struct page *page, int place, const struct run_result *run) {
    char *hint = page->hints[page->menu.count];
    char time[MENU_TEXT_BYTES];
    struct menu_item *item = page_add(page, "", choice_of_run(run->seed, run->difficulty));
    snprintf(item->label, MENU_TEXT_BYTES, "#%d  %d%s", place, run->score,
             run->is_assisted ? " assisted" : "");
    snprintf(item->details[0], MENU_TEXT_BYTES, "%d, %s", run->depth,
             difficulty_name(run->difficulty));
    snprintf(item->details[1], MENU_TEXT_BYTES, "%" PRIu32, run->seed);
    menu_format_time(time, run->seconds);
    snprintf(hint, MENU_TEXT_BYTES, "%d kill%s in %.12s, on %u-%02u-%02u.", run->kills,
             run->kills == 1 ? "" : "s", time, (unsigned)(run->day / 10000),
             (unsigned)(run->day / 100 % 100), (unsigned)(run->day % 100));
    item->hint = hint;
}

void best_runs_page(struct page *page, const struct page_content *content) {
    const struct run_table *table = &content->runs->table;
    page_begin(page, MENU_PANEL, "Best runs", PAGE_CLOSES_ON_BACK);
    page->menu.text = "Choose one to play its seed again.";
    struct menu_item *heading = page_add_item(page, MENU_HEADING, "Score", (struct choice){0});
    snprintf(heading->details[0], MENU_TEXT_BYTES, "Floor");
    snprintf(heading->details[1], MENU_TEXT_BYTES, "Seed");
    for (int i = 0; i < int_min(table->count, SHOWN_RUNS); i++) {
        add_best_run(page, i + 1, &table->rows[i].result);
    }
}
