#include "ui/menu/list.h"

#include "ui/draw/text.h"

enum {
    COLUMN_COUNT = 3, /* the label and its two details */
    ROW_UNITS = 13,
    MOST_ROWS = 24, /* of three labels each, which a terminal's frame can hold */
    SLIDER_EMS = 10,
    COLUMN_GAP_EMS = 2,
};

static const char capture_prompt[] = "Press a key";

struct columns {
    int widths[COLUMN_COUNT]; /* 0 for one that no item uses */
    int total;
};

static int body_width(const struct canvas *canvas, const char *text) {
    return text_width(canvas, FONT_BODY, text);
}

static int slider_value_width(const struct canvas *canvas, const struct menu_item *item) {
    return int_max(5 * canvas->em, body_width(canvas, item->details[0]) + canvas->em);
}

static int value_width(const struct canvas *canvas, const struct menu_item *item) {
    if (item->kind == MENU_SLIDER) {
        return SLIDER_EMS * canvas->em + slider_value_width(canvas, item);
    }
    int width = body_width(canvas, item->details[0]);
    for (int i = 0; item->kind == MENU_CHOICE && i <= item->maximum; i++) {
        width = int_max(width, body_width(canvas, item->choices[i]) + 4 * canvas->em);
    }
    return item->kind == MENU_BINDING ? int_max(width, body_width(canvas, capture_prompt)) : width;
}

static struct columns measure(const struct canvas *canvas, const struct menu *menu) {
    struct columns columns = {0};
    for (int i = 0; i < menu->count; i++) {
        const struct menu_item *item = &menu->items[i];
        const int widths[COLUMN_COUNT] = {body_width(canvas, item->label),
                                          value_width(canvas, item),
                                          body_width(canvas, item->details[1])};
        for (int column = 0; column < COLUMN_COUNT; column++) {
            int gap = column > 0 && widths[column] > 0 ? COLUMN_GAP_EMS * canvas->em : 0;
            columns.widths[column] = int_max(columns.widths[column], widths[column] + gap);
        }
    }
    columns.total = columns.widths[0] + columns.widths[1] + columns.widths[2];
    return columns;
}

/* Spare room goes to the labels; a shortage is shared. */
static struct columns fit(struct columns columns, int width) {
    for (int column = 1; column < COLUMN_COUNT && width < columns.total; column++) {
        columns.widths[column] = columns.widths[column] * width / columns.total;
    }
    columns.widths[0] = width - columns.widths[1] - columns.widths[2];
    columns.total = width;
    return columns;
}

int menu_list_width(const struct canvas *canvas, const struct menu *menu) {
    return measure(canvas, menu).total + 3 * canvas->em; /* two margins and a scroll bar */
}

int menu_list_height(const struct canvas *canvas, const struct menu *menu) {
    return int_min(menu->count, MOST_ROWS) * canvas_space(canvas, ROW_UNITS);
}

static void draw_slider(const struct canvas *canvas, struct rect box, const struct menu_item *item,
                        uint32_t rgb) {
    struct rect figure = box_cut_right(&box, slider_value_width(canvas, item));
    if (item->details[0][0]) {
        text_draw(canvas, figure, body_style(rgb, ALIGN_RIGHT), item->details[0]);
    } else {
        text_format(canvas, figure, body_style(rgb, ALIGN_RIGHT), "%d", item->value);
    }
    int range = int_max(1, item->maximum - item->minimum);
    fixed amount = FIXED(int_clamp(item->value - item->minimum, 0, range), range);
    struct rect track = box_inset(box, 0, canvas_space(canvas, 5));
    if (canvas->labels) {
        track = box_cut_bottom(&track, 1); /* so that the bars of neighbouring rows stay apart */
    }
    canvas_bar(canvas, track, amount, rgb);
    struct rect knob = box_inset(box, 0, canvas_space(canvas, 2));
    int knob_width = int_max(1, canvas->em / 2);
    box_cut_left(&knob, fixed_mul(box.width - knob_width, amount));
    canvas_fill(canvas, box_cut_left(&knob, knob_width), COLOUR_TEXT);
}

static void draw_choice(const struct canvas *canvas, struct rect box, const struct menu_item *item,
                        uint32_t rgb, bool is_selected) {
    struct rect left = box_cut_left(&box, canvas->em);
    struct rect right = box_cut_right(&box, canvas->em);
    uint32_t arrows = is_selected ? COLOUR_TEXT : COLOUR_FAINT;
    text_draw(canvas, left, body_style(arrows, ALIGN_LEFT), "<");
    text_draw(canvas, box, body_style(rgb, ALIGN_CENTRE), item->choices[item->value]);
    text_draw(canvas, right, body_style(arrows, ALIGN_RIGHT), ">");
}

static void draw_highlight(const struct canvas *canvas, struct rect row,
                           const struct menu_item *item) {
    bool is_inert = item->kind == MENU_ROW;
    canvas_fill(canvas, row, is_inert ? COLOUR_RULE : COLOUR_SELECTION);
    canvas_fill(canvas, box_cut_left(&row, int_max(1, canvas->em / 3)),
                is_inert ? COLOUR_MUTED : COLOUR_ACCENT);
}

static void draw_item(const struct canvas *canvas, struct rect row, const struct columns *columns,
                      const struct menu *menu, int index) {
    const struct menu_item *item = &menu->items[index];
    bool is_selected = index == menu->selected && menu_item_is_selectable(item);
    uint32_t label_rgb = COLOUR_TEXT;
    uint32_t value_rgb = is_selected ? COLOUR_ACCENT : COLOUR_MUTED;
    if (item->is_disabled || item->kind == MENU_HEADING) {
        label_rgb = value_rgb = item->is_disabled ? COLOUR_FAINT : COLOUR_COOL;
    }
    if (is_selected) {
        draw_highlight(canvas, row, item);
    }
    row = box_inset(row, canvas->em, 0);
    bool is_plain_list = columns->widths[0] == columns->total;
    text_draw(canvas, box_cut_left(&row, columns->widths[0]),
              is_plain_list ? body_style(is_selected ? COLOUR_ACCENT : label_rgb, ALIGN_CENTRE)
                            : body_style(label_rgb, ALIGN_LEFT),
              item->label);

    struct rect value = box_cut_left(&row, columns->widths[1]);
    box_cut_left(&value, COLUMN_GAP_EMS * canvas->em);
    box_cut_left(&row, COLUMN_GAP_EMS * canvas->em);
    if (item->kind == MENU_SLIDER) {
        draw_slider(canvas, value, item, value_rgb);
    } else if (item->kind == MENU_CHOICE) {
        draw_choice(canvas, value, item, value_rgb, is_selected);
    } else if (is_selected && menu->is_capturing) {
        text_draw(canvas, value, body_style(COLOUR_GOOD, ALIGN_LEFT), capture_prompt);
    } else {
        text_draw(canvas, value, body_style(value_rgb, ALIGN_LEFT), item->details[0]);
        text_draw(canvas, row, body_style(value_rgb, ALIGN_LEFT), item->details[1]);
    }
}

static void draw_scroll_bar(const struct canvas *canvas, struct rect box, int first, int shown,
                            int count) {
    struct rect track = box_cut_right(&box, int_max(1, canvas->em / 3));
    int length = track.height;
    canvas_fill(canvas, track, COLOUR_RULE);
    box_cut_top(&track, length * first / count);
    box_cut_bottom(&track, length * (count - first - shown) / count);
    canvas_fill(canvas, track, COLOUR_MUTED);
}

void menu_list_draw(const struct canvas *canvas, struct rect box, const struct menu *menu) {
    int row_height = canvas_space(canvas, ROW_UNITS);
    int shown = int_min(box.height, menu_list_height(canvas, menu)) / row_height;
    int first = int_clamp(menu->selected - shown / 2, 0, menu->count - shown);
    box.height = shown * row_height;
    if (shown < menu->count) {
        draw_scroll_bar(canvas, box_cut_right(&box, canvas->em), first, shown, menu->count);
    }
    struct columns columns = fit(measure(canvas, menu), int_max(0, box.width - 2 * canvas->em));
    for (int i = first; i < first + shown; i++) {
        draw_item(canvas, box_cut_top(&box, row_height), &columns, menu, i);
    }
}
