#include "app/pages/save_pages.h"

#include "app/pages/page.h"
#include "base/text.h"
#include "base/utf8.h"

#include <string.h>

enum {
    FILE_NAME_CHARACTERS = 17
};

static const char *const slot_labels[SLOT_COUNT] = {
    "Quick save", "Practice quick", "File quick", "Slot 1", "Slot 2", "Slot 3", "Slot 4",
};
static const char *const history_headings[ORIGIN_COUNT] = {"Campaign", "Practice", "Level files"};

/* Starts on an empty slot, or else the oldest. */
void save_page(struct page *page, const struct page_content *content) {
    page_begin(page, MENU_PANEL, "Save", PAGE_CLOSES_ON_BACK);
    int lowest_serial = INT_MAX;
    for (int slot = SLOT_FIRST_MANUAL; slot < SLOT_COUNT; slot++) {
        const struct save_entry *save = save_list_in_slot(content->saves, slot, BUILT_IN_PACK_ID);
        struct menu_item *item = page_add(page, slot_labels[slot],
                                          (struct choice){.kind = CHOICE_SAVE, .subject = slot});
        if (save != NULL) {
            page_describe_save(item, &save->header);
            item->hint = "Replaces this save.";
        } else {
            snprintf(item->details[0], MENU_TEXT_BYTES, "empty");
        }
        int serial = save != NULL ? save->header.serial : -1;
        if (serial < lowest_serial) {
            lowest_serial = serial;
            page->menu.selected = page->menu.count - 1;
        }
    }
}

/* For an autosave or a quick save. */
static const char *label_of(const struct save_entry *save) {
    return save->kind == SAVE_KEPT   ? slot_labels[SLOT_QUICK + save->header.origin]
           : save->kind == SAVE_AUTO ? "Autosave"
                                     : "Abandoned";
}

/* `*heading` is added before the first save of its group. A full page takes no more. */
static void add_save(struct page *page, const char **heading, const char *label,
                     const struct save_entry *save) {
    if (page->menu.count + 2 > MENU_MAX_ITEMS) {
        return;
    }
    if (*heading != NULL) {
        page_add_item(page, MENU_HEADING, *heading, (struct choice){.kind = CHOICE_NONE});
        *heading = NULL;
    }
    struct menu_item *item = page_add(page, label, choice_to_load(save));
    page_describe_save(item, &save->header);
    item->hint =
        save->kind == SAVE_ABANDONED ? "Where you were before a restart or a load."
        : save->header.pack != BUILT_IN_PACK_ID
            ? memcpy(page->hints[page->menu.count - 1], save->header.pack_name, MENU_TEXT_BYTES)
            : NULL;
}

static void add_slots(struct page *page, const struct save_list *saves, uint32_t pack) {
    const char *heading = NULL;
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        const struct save_entry *save = save_list_in_slot(saves, slot, pack);
        if (save != NULL) {
            add_save(page, &heading, slot_labels[slot], save);
        }
    }
}

static void add_history(struct page *page, const struct save_list *saves, struct series series) {
    const char *heading = history_headings[series.origin];
    for (int i = 0; i < saves->count; i++) {
        const struct save_entry *save = &saves->entries[i];
        if (save_is_in_history(save, series)) {
            add_save(page, &heading, label_of(save), save);
        }
    }
}

/* -1 if the page does not list it. */
static int find_item(const struct page *page, const struct save_entry *save) {
    int index = page->menu.count - 1;
    while (index >= 0 && strcmp(page->choices[index].save.text, save->name.text) != 0) {
        index--;
    }
    return index;
}

static bool is_unlisted(const struct page *page, const struct save_entry *save) {
    return save->status == SAVE_READABLE && find_item(page, save) < 0;
}

static bool is_quick_save(const struct save_list *saves, const struct save_entry *save) {
    return save == save_list_in_slot(saves, SLOT_QUICK + save->header.origin, save->header.pack);
}

/* The histories and quick saves that are not listed yet, under the name of each one's pack. */
static void add_other_packs(struct page *page, const struct save_list *saves) {
    for (int i = 0; i < saves->count; i++) {
        const struct save_entry *first = &saves->entries[i];
        const char *name = first->header.pack_name;
        const char *heading = name[0] != '\0' ? name : history_headings[first->header.origin];
        bool is_new = is_unlisted(page, first);
        for (const struct save_entry *save = first; is_new && save < saves->entries + saves->count;
             save++) {
            if (series_is_same(save_series(&save->header), save_series(&first->header)) &&
                (save->kind != SAVE_KEPT || is_quick_save(saves, save)) &&
                is_unlisted(page, save)) {
                add_save(page, &heading, label_of(save), save);
            }
        }
    }
}

static void add_remaining(struct page *page, const struct save_list *saves) {
    const char *heading = "Other saves";
    for (int i = 0; i < saves->count; i++) {
        const struct save_entry *save = &saves->entries[i];
        if (is_unlisted(page, save)) {
            const char *name = save->name.text;
            int stem_bytes = (int)(strrchr(name, '.') - name);
            char label[MENU_TEXT_BYTES];
            snprintf(label, sizeof label, "%.*s",
                     utf8_prefix_bytes(name, FILE_NAME_CHARACTERS,
                                       int_min(stem_bytes, MENU_TEXT_BYTES - 1)),
                     name);
            text_make_printable(label);
            add_save(page, &heading, label, save);
        }
    }
}

static void select_latest(struct page *page, const struct save_list *saves) {
    for (int i = 0; i < saves->count; i++) {
        int index = find_item(page, &saves->entries[i]);
        if (index >= 0 && saves->entries[i].kind != SAVE_ABANDONED) {
            page->menu.selected = index;
            return;
        }
    }
}

void load_page(struct page *page, const struct page_content *content) {
    page_begin(page, MENU_PANEL, "Load", PAGE_CLOSES_ON_BACK);
    add_slots(page, content->saves, page_series(content, ORIGIN_CAMPAIGN).pack);
    for (int origin = 0; origin < ORIGIN_COUNT; origin++) {
        add_history(page, content->saves, page_series(content, origin));
    }
    add_other_packs(page, content->saves);
    add_remaining(page, content->saves);
    select_latest(page, content->saves);
    if (page->menu.count == 0) {
        page->menu.text = content->saves->count == 0 ? "Nothing has been saved yet."
                                                     : "This release can read none of the saves.";
    }
}
