#include "app/pages/start_pages.h"

#include "app/loading/level_summary.h"
#include "app/pages/page.h"
#include "app/pages/questions.h"

static bool is_listed_before(const struct pack_list *packs, int index) {
    for (int i = 0; i < index; i++) {
        if (packs->packs[i].is_readable && packs->packs[i].id == packs->packs[index].id) {
            return true;
        }
    }
    return false;
}

static void add_other_packs(struct page *page, const struct page_content *content) {
    const struct pack_list *packs = content->packs;
    for (int i = 0; i < packs->count; i++) {
        const struct listed_pack *pack = &packs->packs[i];
        if (pack->is_readable && (pack->id == page_series(content, ORIGIN_CAMPAIGN).pack ||
                                  is_listed_before(packs, i))) {
            continue;
        }
        if (page->menu.count == DIFFICULTY_COUNT) {
            page_add_item(page, MENU_HEADING, "Other games", (struct choice){.kind = CHOICE_NONE});
        }
        struct menu_item *item =
            page_add(page, pack->name, (struct choice){.kind = CHOICE_OPEN_PACK, .subject = i});
        if (!pack->is_readable) {
            item->hint = "It cannot be opened. Choose it to see why.";
        } else if (pack->author[0] != '\0') {
            item->hint = page_describe_author(page->hints[page->menu.count - 1], pack->author);
        }
    }
}

void new_game_page(struct page *page, const struct page_content *content) {
    static const char *const hints[DIFFICULTY_COUNT] = {
        [DIFFICULTY_EASY] = "Fewer enemies, and they hurt less.",
        [DIFFICULTY_NORMAL] = "The levels as they were meant to be.",
        [DIFFICULTY_HARD] = "More enemies, and they hurt more.",
        [DIFFICULTY_LETHAL] = "Faster enemies, which aim ahead of you.",
    };
    bool has_campaign =
        save_list_to_continue(content->saves, page_series(content, ORIGIN_CAMPAIGN)) != NULL;
    page_begin(page, MENU_PANEL, "New game", PAGE_CLOSES_ON_BACK);
    for (int difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        struct choice choice = {.kind = CHOICE_NEW_GAME,
                                .page = has_campaign ? new_game_question : NULL,
                                .value = difficulty};
        struct menu_item *item = page_add(page, "", choice);
        page_describe_difficulty(item->label, difficulty);
        item->hint = hints[difficulty];
    }
    add_other_packs(page, content);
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
    if (!is_reached && manifest_is_secret(&content->pack->manifest, number)) {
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
    keep_alive_call(content->keep_alive);
    struct level_summary entry = level_summary_read(content->pack, number);
    page_describe_level(item->label, number, entry.name);
    item->hint = "Practice: the campaign's saves are left alone.";
    show_times(item, page->hints[page->menu.count - 1], content,
               (struct level_layout){number, entry.layout});
}

void level_select_page(struct page *page, const struct page_content *content) {
    page_begin(page, MENU_PANEL, "Level select", PAGE_CLOSES_ON_BACK);
    page_add_difficulty(page, content);
    for (int number = 1; number <= content->pack->manifest.level_count; number++) {
        add_level(page, content, number);
    }
    page->menu.selected = 1;
}
