#include "app/pages/sound_page.h"

#include "app/pages/page.h"
#include "base/text.h"

#include <string.h>

static bool add_device(struct page *page, const struct sound_device *current,
                       struct sound_device device, const char *label, const char *hint) {
    struct menu_item *item = page_add(
        page, label, (struct choice){.kind = CHOICE_SET_SOUND_DEVICE, .sound_device = device});
    bool is_current = strcmp(device.name, current->name) == 0;
    snprintf(item->details[0], MENU_TEXT_BYTES, "%s", is_current ? "chosen" : "");
    text_make_printable(item->label);
    item->hint = hint;
    if (is_current) {
        page->menu.selected = page->menu.count - 1;
    }
    return is_current;
}

void sound_device_page(struct page *page, const struct page_content *content) {
    struct sound_device current = settings_sound_device(content->settings, content->overrides);
    page_begin(page, MENU_PANEL, "Sound device", PAGE_CLOSES_ON_BACK);
    bool is_listed = add_device(page, &current, (struct sound_device){""}, "Auto",
                                "The screen's speakers, if it has any.");
    is_listed |= add_device(page, &current, (struct sound_device){"default"}, "System default",
                            "Where other programs play.");
    struct sound_outputs outputs;
    sound_outputs_find(&outputs);
    for (int i = 0; i < outputs.count; i++) {
        const struct sound_output *output = &outputs.list[i];
        is_listed |=
            add_device(page, &current, output->device,
                       output->label[0] != '\0' ? output->label : output->device.name, NULL);
    }
    if (!is_listed) {
        add_device(page, &current, current, current.name, NULL);
    }
}
