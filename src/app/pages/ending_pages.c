#include "app/pages/ending_pages.h"

#include "app/pages/page.h"

static const char *text_or(const struct page_content *content, enum pack_text which,
                           const char *usual) {
    const char *text = content->pack->manifest.texts[which];
    return text[0] != '\0' ? text : usual;
}

static void begin(struct page *page, const struct page_content *content, enum menu_style style,
                  const char *title, enum page_closing closing) {
    page_begin(page, style, title, closing);
    page->menu.picture = content->picture;
}

static void credits_page(struct page *page, const struct page_content *content) {
    const char *author = text_or(content, PACK_AUTHOR, NULL);
    begin(page, content, MENU_ENDING, text_or(content, PACK_NAME, ""), PAGE_CLOSES_ON_BACK);
    page->menu.text = text_or(content, PACK_CREDITS,
                              author != NULL ? page_describe_author(page->hints[0], author)
                                             : "Thank you for playing.");
    page_add_choice(page, "Back to the title", CHOICE_TITLE);
}

static const char *plural(int count) {
    return count == 1 ? "" : "s";
}

/* It says how many levels they cover, since a run may have begun at any. */
static void totals_page(struct page *page, const struct page_content *content) {
    const struct game *game = content->loaded->game;
    struct run run = run_after_level(content->loaded->run, &game->tally);
    begin(page, content, MENU_TOTALS, text_or(content, PACK_ENDING_HEADING, "Complete"),
          PAGE_CLOSES_ON_BACK);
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
    page_add_link(page, "Credits", credits_page);
}

void ending_page(struct page *page, const struct page_content *content) {
    begin(page, content, MENU_ENDING, "", PAGE_STAYS_OPEN);
    page->menu.text = text_or(content, PACK_ENDING_TEXT, "The end.");
    page_add_link(page, "Go on", totals_page);
}
