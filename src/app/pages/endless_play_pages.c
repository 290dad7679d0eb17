#include "app/pages/endless_play_pages.h"

#include "app/endless/floors.h"
#include "app/pages/endless_start_pages.h"
#include "app/pages/option_pages.h"
#include "app/pages/page.h"

#include <inttypes.h>

static struct run_result result_of(const struct page_content *content) {
    return run_result_of(&content->loaded->run, content->loaded->game);
}

static void show_standing(struct page *page, const struct run_result *run) {
    snprintf(page->hints[0], MENU_TEXT_BYTES, "Floor %d of seed %" PRIu32 ". Score %d%s.",
             run->depth, run->seed, run->score, run->is_assisted ? ", assisted" : "");
    page->menu.text = page->hints[0];
}

static void add_ways_out(struct page *page, const char *hint) {
    page_add_choice(page, "Back to the title", CHOICE_TITLE)->hint = hint;
    page_add_choice(page, "Quit", CHOICE_QUIT)->hint = hint;
}

static int count_held(const struct page_content *content, const struct upgrade_def *upgrade) {
    return content->loaded->game->player.inventory.upgrades.of[upgrade->base.index];
}

/* `times` is how many of it the player has, or would have. */
static void describe_upgrade(struct menu_item *item, const struct upgrade_def *upgrade, int times) {
    if (times > 1) {
        snprintf(item->label, MENU_TEXT_BYTES, "%.48s x%d", upgrade->label, times);
    } else {
        snprintf(item->label, MENU_TEXT_BYTES, "%.48s", upgrade->label);
    }
    snprintf(item->details[0], MENU_TEXT_BYTES, "%.63s", upgrade->summary);
}

static void held_upgrades_page(struct page *page, const struct page_content *content) {
    const struct defs *defs = content->loaded->level.defs;
    page_begin(page, MENU_PANEL, "Your upgrades", PAGE_CLOSES_ON_BACK);
    for (int i = 0; i < defs->counts[DEF_UPGRADE]; i++) {
        const struct upgrade_def *upgrade = &defs->upgrades[i];
        if (count_held(content, upgrade) > 0) {
            describe_upgrade(page_add_item(page, MENU_ROW, "", (struct choice){0}), upgrade,
                             count_held(content, upgrade));
        }
    }
}

static void add_held_upgrades(struct page *page, const struct page_content *content) {
    if (content->loaded->run.levels > 0) {
        page_add_link(page, "Your upgrades", held_upgrades_page);
    }
}

static void run_pause_page(struct page *page, const struct page_content *content) {
    struct run_result run = result_of(content);
    bool is_alive = content->loaded->game->outcome != OUTCOME_DEAD;
    page_begin(page, MENU_PANEL, "Paused", PAGE_CLOSES_ON_BACK);
    show_standing(page, &run);
    page_add_choice(page, "Resume", CHOICE_RESUME);
    add_held_upgrades(page, content);
    page_add_link(page, "Options", options_page);
    page_add_link(page, "Help", help_page);
    page_add_link(page, "Briefing", briefing_page);
    add_ways_out(page, is_alive ? "The run is kept just as it is." : NULL);
}

/* Writes and returns what the next floor brings whichever is chosen; NULL for nothing. */
static const char *describe_descent(char text[MENU_TEXT_BYTES],
                                    const struct page_content *content) {
    const struct defs *defs = content->loaded->level.defs;
    for (int i = 0; i < defs->counts[DEF_UPGRADE]; i++) {
        const struct upgrade_def *upgrade = &defs->upgrades[i];
        if (upgrade->comes_each_floor && count_held(content, upgrade) < upgrade->limit) {
            snprintf(text, MENU_TEXT_BYTES, "%.20s: %.40s.", upgrade->label, upgrade->summary);
            return text;
        }
    }
    return NULL;
}

static void offers_page(struct page *page, const struct page_content *content) {
    struct offers offers = floor_offers(content->loaded);
    page_begin(page, MENU_PANEL, "Choose an upgrade", PAGE_CLOSES_ON_BACK);
    page->menu.text = "It lasts for the rest of the run.";
    for (int i = 0; i < offers.count; i++) {
        struct menu_item *item =
            page_add(page, "", (struct choice){.kind = CHOICE_DESCEND, .subject = i});
        describe_upgrade(item, offers.upgrades[i], count_held(content, offers.upgrades[i]) + 1);
        item->hint = describe_descent(page->hints[i], content);
    }
}

static void floor_tally_page(struct page *page, const struct page_content *content) {
    const struct loaded_level *floor = content->loaded;
    struct run_result run = result_of(content);
    char par[MENU_TEXT_BYTES];
    page_begin(page, MENU_TOTALS, floor->level.name, PAGE_STAYS_OPEN);
    page->menu.tally = content->tally;
    menu_format_time(par, floor->level.par_seconds);
    snprintf(page->hints[0], MENU_TEXT_BYTES, "Par %.8s    Earned %d    Score %d%s", par,
             score_of_floor(&floor->run, floor->game), run.score,
             run.is_assisted ? ", assisted" : "");
    page->menu.text = page->hints[0];
    if (floor_offers(floor).count > 0) {
        page_add_link(page, "Choose an upgrade", offers_page);
    } else {
        page_add_choice(page, "Next floor", CHOICE_DESCEND);
    }
    add_held_upgrades(page, content);
    add_ways_out(page, NULL);
}

static void run_over_page(struct page *page, const struct page_content *content) {
    const struct run_table *table = &content->runs->table;
    struct run_result run = result_of(content);
    int place = run_table_find(table, run.id);
    if (place >= 0) {
        run = table->rows[place].result; /* A robot may have blown up since. */
    }
    bool is_best = place == 0 && table->count > 1 && !run.is_assisted;
    page_begin(page, MENU_DEATH, is_best ? "Your best run yet" : "The run is over",
               PAGE_STAYS_OPEN);
    show_standing(page, &run);
    struct menu_item *item = page_add_link(page, "Best runs", best_runs_page);
    item->is_disabled = table->count == 0;
    if (place >= 0) {
        snprintf(page->hints[1], MENU_TEXT_BYTES, "This one is number %d of %d.", place + 1,
                 table->count);
        item->hint = page->hints[1];
    }
    page_add(page, "New run", choice_of_run(seed_at_random(), run.difficulty));
    page_add(page, "This seed again", choice_of_run(run.seed, run.difficulty));
    add_ways_out(page, NULL);
}

const struct play_pages endless_pages = {run_pause_page, run_over_page, floor_tally_page};
