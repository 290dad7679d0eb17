#include "app/pages/page.h"

#include "base/utf8.h"

#include <ctype.h>

enum {
    NAME_CHARACTERS = 22 /* so that a save's row fits the smallest screen */
};

void page_begin(struct page *page, enum menu_style style, const char *title,
                enum page_closing closing) {
    menu_begin(&page->menu, style, title);
    page->closing = closing;
    page->leads_player = false;
}

struct menu_item *page_add_item(struct page *page, enum menu_item_kind kind, const char *label,
                                struct choice choice) {
    struct menu_item *item = menu_add(&page->menu, kind, label);
    page->choices[page->menu.count - 1] = choice;
    return item;
}

struct menu_item *page_add(struct page *page, const char *label, struct choice choice) {
    return page_add_item(page, MENU_ACTION, label, choice);
}

struct menu_item *page_add_choice(struct page *page, const char *label, enum choice_kind kind) {
    return page_add(page, label, (struct choice){.kind = kind});
}

struct menu_item *page_add_link(struct page *page, const char *label, page_builder *opened) {
    return page_add(page, label, (struct choice){.page = opened});
}

struct menu_item *page_add_difficulty(struct page *page, const struct page_content *content) {
    struct menu_item *item = page_add_item(page, MENU_CHOICE, "Difficulty",
                                           (struct choice){.kind = CHOICE_SET_DIFFICULTY});
    for (int difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        page_describe_difficulty(page->difficulty_texts[difficulty], difficulty);
        page->difficulty_labels[difficulty] = page->difficulty_texts[difficulty];
    }
    item->choices = page->difficulty_labels;
    item->maximum = DIFFICULTY_COUNT - 1;
    item->value = content->difficulty;
    return item;
}

int page_name_bytes(const char *name) {
    return utf8_prefix_bytes(name, NAME_CHARACTERS, 2 * NAME_CHARACTERS);
}

void page_describe_level(char text[MENU_TEXT_BYTES], int number, const char *name) {
    if (number != 0) {
        snprintf(text, MENU_TEXT_BYTES, "%d. %.*s", number, page_name_bytes(name), name);
    } else {
        snprintf(text, MENU_TEXT_BYTES, "%.*s", page_name_bytes(name), name);
    }
}

const char *page_describe_author(char text[MENU_TEXT_BYTES], const char *author) {
    snprintf(text, MENU_TEXT_BYTES, "By %.*s", UTF8_CUT(author, 60));
    return text;
}

void page_describe_difficulty(char text[MENU_TEXT_BYTES], enum difficulty difficulty) {
    const char *name = difficulty_name(difficulty);
    snprintf(text, MENU_TEXT_BYTES, "%c%s", toupper((unsigned char)name[0]), name + 1);
}

void page_describe_save(struct menu_item *item, const struct save_header *header) {
    page_describe_level(item->details[0], header->level_number, header->name);
    menu_format_time(item->details[1], header->seconds);
}
