#include "ui/hud/map_marks.h"

#include "base/array.h"
#include "ui/draw/text.h"

enum {
    MARK_SIDE = 5
};

/* They differ in shape as well as in colour. */
static const struct mark {
    const char *name;
    uint32_t rgb;
    const char *rows[MARK_SIDE];
} marks[] = {
    [FEATURE_SWITCH_OFF] = {"Switch", COLOUR_ACCENT, {"#####", "#   #", "#   #", "#   #", "#####"}},
    [FEATURE_SWITCH_ON] = {"Used", COLOUR_GOOD, {"", " ### ", " ### ", " ### ", ""}},
    [FEATURE_TERMINAL] = {"Terminal", COLOUR_TEXT, {"#####", "#####", "#####", "  #  ", " ### "}},
    [FEATURE_LIFT] = {"Lift", COLOUR_COOL, {"  #  ", " ### ", "#####", "  #  ", "  #  "}},
    [FEATURE_TELEPORTER] = {"Teleporter", 0xf070f0, {"  #  ", " # # ", "#   #", " # # ", "  #  "}},
    [FEATURE_EVENT_DOOR] = {"Remote door", 0xff8070, {"#   #", " # # ", "  #  ", " # # ", "#   #"}},
};

/* A cell too small for the shape gets only the colour. */
void map_mark_draw(const struct plan *plan, struct rect cell, enum map_feature feature) {
    const struct mark *mark = &marks[feature];
    int dot = (cell.width - cell.width / 8) / MARK_SIDE;
    if (dot == 0) {
        plan_tint(plan, cell, mark->rgb, OVERLAY_OPAQUE);
        return;
    }
    int margin = (cell.width - MARK_SIDE * dot) / 2;
    plan_tint(plan, box_inset(cell, margin / 2, margin / 2), COLOUR_SHADOW, OPACITY_PLATE);
    for (int y = 0; y < MARK_SIDE; y++) {
        for (int x = 0; mark->rows[y][x] != '\0'; x++) {
            if (mark->rows[y][x] == '#') {
                struct rect area = {cell.x + margin + x * dot, cell.y + margin + y * dot, dot, dot};
                plan_tint(plan, area, mark->rgb, OVERLAY_OPAQUE);
            }
        }
    }
}

void map_legend_draw(const struct canvas *canvas, struct rect *space, unsigned features) {
    int side = canvas->labels ? canvas->line : (MARK_SIDE + 1) * canvas->unit;
    struct rect line = {0};
    for (int feature = FEATURE_NONE + 1; feature < ARRAY_LENGTH(marks); feature++) {
        if (!(features & 1U << feature)) {
            continue;
        }
        int width =
            side + text_width(canvas, FONT_BODY, marks[feature].name) + 3 * canvas->em / 2 + 1;
        if (line.width < width) {
            line = box_cut_bottom(space, canvas->line);
        }
        struct rect box = box_cut_left(&line, width);
        canvas_plate(canvas, box, OPACITY_PANEL);
        struct rect sample = box_cut_left(&box, side + canvas->em);
        map_mark_draw(&(struct plan){.canvas = canvas, .box = sample},
                      canvas_centre(canvas, sample, side, side), feature);
        text_draw(canvas, box, body_style(COLOUR_MUTED, ALIGN_LEFT), marks[feature].name);
    }
}
