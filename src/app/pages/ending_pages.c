#include "app/pages/ending_pages.h"

#include "app/pages/page.h"

static void credits_page(struct page *page, const struct page_content *content) {
    (void)content;
    page_begin(page, MENU_ENDING, "raybreach", PAGE_CLOSES_ON_BACK);
    page->menu.text = "Code, art and music by the raybreach contributors.\n"
                      "Free software under the MIT licence.\n"
                      "It uses libdrm, libevdev, alsa-lib, libpng and inih.\n"
                      "Thank you for playing.";
    page_add(page, "Back to the title", (struct choice){.kind = CHOICE_TITLE});
}

static const char *plural(int count) {
    return count == 1 ? "" : "s";
}

/* It says how many levels they cover, since a run may have begun at any. */
static void totals_page(struct page *page, const struct page_content *content) {
    const struct game *game = content->loaded->game;
    struct run run = run_after_level(content->loaded->run, &game->tally);
    page_begin(page, MENU_TOTALS, "Breach complete", PAGE_CLOSES_ON_BACK);
    page->menu.tally = (struct menu_tally){.kills = run.kills,
                                           .total_kills = run.enemies,
                                           .secrets = run.secrets_found,
                                           .total_secrets = run.secrets,
                                           .seconds = run.seconds};
    char difficulty[MENU_TEXT_BYTES];
    page_describe_difficulty(difficulty, game->difficulty);
    snprintf(page->hints[0], MENU_TEXT_BYTES, "%.16s, %d level%s, %d death%s", difficulty,
             run.levels, plural(run.levels), run.deaths, plural(run.deaths));
    page->menu.text = page->hints[0];
    page_add(page, "Credits", (struct choice){.page = credits_page});
}

void ending_page(struct page *page, const struct page_content *content) {
    (void)content;
    page_begin(page, MENU_ENDING, "", PAGE_STAYS_OPEN);
    page->menu.text = "The Overseer is dead. Floor by floor the fans fall silent, and the "
                      "guards stand where their last order left them. You walk out, for once by "
                      "the door. The first ray of dawn crosses the plain, and nothing stops it.";
    page_add(page, "Go on", (struct choice){.page = totals_page});
}
