#include "app/pages/pad_pages.h"

#include "app/input/pads.h"
#include "app/pages/page.h"

static void describe_source(char text[MENU_TEXT_BYTES], struct pad_source source) {
    static const char *const directions[] = {
        [HAT_UP] = "up", [HAT_RIGHT] = "right", [HAT_DOWN] = "down", [HAT_LEFT] = "left"};
    switch (source.kind) {
    case SOURCE_NONE:
        snprintf(text, MENU_TEXT_BYTES, "skipped");
        break;
    case SOURCE_BUTTON:
        snprintf(text, MENU_TEXT_BYTES, "button %d", source.index);
        break;
    case SOURCE_AXIS:
        snprintf(text, MENU_TEXT_BYTES, "axis %d %c", source.index, source.to > 0 ? '+' : '-');
        break;
    case SOURCE_HAT:
        snprintf(text, MENU_TEXT_BYTES, "hat %d %s", source.index, directions[source.directions]);
        break;
    }
}

static const char *setup_footer(const struct pad_setup *setup) {
    bool has_east = pad_layout_has(&setup->layout, PAD_EAST);
    if (setup->step == 0) {
        return "Hold a button, or Esc: cancel";
    }
    if (setup->step == PAD_SETUP_STEPS) {
        return has_east ? "South: save   East: back   Hold: cancel" : "South: save   Hold: cancel";
    }
    return has_east ? "South: skip   East: back" : "South: skip";
}

void pad_setup_page(struct page *page, const struct page_content *content) {
    const struct pad_setup *setup = &content->pads->setup;
    page_begin(page, MENU_PANEL, "Set up this pad", PAGE_CLOSES_ON_BACK);
    if (content->pads->count == 0) {
        page->menu.text = "No pad can be read. Plug one in. While the picture is in a terminal, "
                          "the game reads no pads.";
        return;
    }
    for (int step = 0; step < PAD_SETUP_STEPS; step++) {
        const struct pad_question *question = pad_setup_question(step);
        struct menu_item *item = page_add(page, question->label, (struct choice){0});
        if (step < setup->step) {
            describe_source(item->details[0], setup->layout.sources[question->control]);
        } else if (step == setup->step) {
            snprintf(item->details[0], MENU_TEXT_BYTES, "%s",
                     setup->held.kind != SOURCE_NONE ? "let go" : "waiting");
        }
    }
    page_add(page, "Save", (struct choice){0});
    page->menu.text = setup->step < PAD_SETUP_STEPS ? pad_setup_question(setup->step)->request
                                                    : "Press South to save.";
    for (int i = 0; i < page->menu.count; i++) {
        page->menu.items[i].hint = setup->pad != 0 ? setup->model.name : "Waiting for a pad";
    }
    page->menu.selected = setup->step;
    page->menu.footer = setup_footer(setup);
    page->leads_player = true;
}

void pad_gone_page(struct page *page, const struct page_content *content) {
    (void)content;
    page_begin(page, MENU_PANEL, "Paused", PAGE_CLOSES_ON_ANY_PRESS);
    page->menu.text = "The pad has gone.\nPress any button or key to play on.";
}
