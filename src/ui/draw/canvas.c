#include "ui/draw/canvas.h"

#include <string.h>

enum {
    EM_UNITS = 6,
    LINE_UNITS = 11,
};

static struct canvas with_unit(struct canvas canvas, int unit) {
    if (canvas.labels) {
        canvas.unit = 1;
        canvas.em = LABEL_CELL_WIDTH;
        canvas.line = LABEL_CELL_HEIGHT;
    } else {
        canvas.unit = int_max(1, unit);
        canvas.em = EM_UNITS * canvas.unit;
        canvas.line = LINE_UNITS * canvas.unit;
    }
    return canvas;
}

/* Picks the largest unit that leaves the frame `columns` by `rows` of them. */
static struct canvas with_room_for(struct canvas canvas, int columns, int rows) {
    return with_unit(canvas, int_min(canvas.frame.width / columns, canvas.frame.height / rows));
}

struct canvas canvas_begin(struct overlay *overlay, struct labels *labels,
                           const struct assets *assets, int width, int height) {
    overlay_clear(overlay);
    if (labels) {
        labels->count = 0;
    }
    struct canvas canvas = {
        .overlay = overlay, .labels = labels, .assets = assets, .frame = {0, 0, width, height}};
    canvas.safe = canvas.frame;
    return with_room_for(canvas, 320, 240);
}

void canvas_allow_for_overscan(struct canvas *canvas, int percent) {
    if (canvas->labels == NULL) {
        canvas->safe = box_inset(canvas->frame, (canvas->frame.width * percent + 99) / 100,
                                 (canvas->frame.height * percent + 99) / 100);
    }
}

struct canvas canvas_fine(const struct canvas *canvas) {
    return with_room_for(*canvas, 480, 360);
}

struct canvas canvas_smaller(const struct canvas *canvas) {
    return with_unit(*canvas, canvas->unit * 3 / 4);
}

struct canvas canvas_larger(const struct canvas *canvas) {
    return with_unit(*canvas, canvas->unit * 3 / 2);
}

int canvas_space(const struct canvas *canvas, int units) {
    if (canvas->labels) {
        return (units + LINE_UNITS / 2) / LINE_UNITS * LABEL_CELL_HEIGHT;
    }
    return units * canvas->unit;
}

struct rect canvas_centre(const struct canvas *canvas, struct rect box, int width, int height) {
    int above = (box.height - height) / 2;
    box_cut_top(&box, canvas->labels ? above - above % LABEL_CELL_HEIGHT : above);
    box_cut_left(&box, (box.width - width) / 2);
    struct rect band = box_cut_top(&box, height);
    return box_cut_left(&band, width);
}

void canvas_tint(const struct canvas *canvas, struct rect box, uint32_t rgb, int opacity) {
    if (!box_is_empty(box) && opacity > 0) {
        overlay_add_rect(canvas->overlay, box, rgb, opacity);
    }
}

void canvas_fill(const struct canvas *canvas, struct rect box, uint32_t rgb) {
    canvas_tint(canvas, box, rgb, OVERLAY_OPAQUE);
}

void canvas_outline(const struct canvas *canvas, struct rect box, int thickness, uint32_t rgb) {
    canvas_fill(canvas, box_cut_top(&box, thickness), rgb);
    canvas_fill(canvas, box_cut_bottom(&box, thickness), rgb);
    canvas_fill(canvas, box_cut_left(&box, thickness), rgb);
    canvas_fill(canvas, box_cut_right(&box, thickness), rgb);
}

static int count_characters(const char *text) {
    int count = 0;
    for (; *text != '\0'; text++) {
        count += (*text & 0xc0) != 0x80;
    }
    return count;
}

static void hide_labels(struct labels *labels, struct rect box) {
    int kept = 0;
    for (int i = 0; i < labels->count; i++) {
        const struct label *label = &labels->items[i];
        struct rect area = {label->column * LABEL_CELL_WIDTH, label->row * LABEL_CELL_HEIGHT,
                            count_characters(label->text) * LABEL_CELL_WIDTH, LABEL_CELL_HEIGHT};
        if (box_is_empty(box_intersect(area, box))) {
            labels->items[kept++] = *label;
        }
    }
    labels->count = kept;
}

void canvas_plate(const struct canvas *canvas, struct rect box, int opacity) {
    if (canvas->labels) {
        hide_labels(canvas->labels, box);
    }
    canvas_tint(canvas, box, COLOUR_PANEL, opacity);
}

void canvas_bar(const struct canvas *canvas, struct rect box, fixed amount, uint32_t rgb) {
    canvas_fill(canvas, box_cut_left(&box, fixed_mul(box.width, amount)), rgb);
    canvas_fill(canvas, box, COLOUR_RULE);
}

void canvas_icon(const struct canvas *canvas, struct rect box, enum icon icon, uint32_t rgb) {
    const struct image *image = &canvas->assets->icons[icon];
    int side = image->height * canvas->unit;
    if (side <= box.width && side <= box.height) {
        overlay_add_stencil(canvas->overlay, canvas_centre(canvas, box, side, side), image, rgb);
    }
}
