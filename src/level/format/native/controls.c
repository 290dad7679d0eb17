#include "level/format/native/controls.h"

#include <stdlib.h>

enum {
    ALL_FACES = (1 << DIRECTION_COUNT) - 1
};

static bool find_room(struct builder *builder, struct file_position position) {
    struct level *level = builder->level;
    if (level->controls == NULL) {
        level->controls = calloc(MAX_CONTROLS, sizeof *level->controls);
    }
    return builder_count(builder, &builder->given_control_count, MAX_CONTROLS,
                         "switches and terminals", position) &&
           (level->controls != NULL || report_error(builder->report, position, "out of memory"));
}

void controls_add(struct builder *builder, const struct glyph *glyph, int x, int y,
                  struct file_position position) {
    struct level *level = builder->level;
    if (!glyph_is_control(glyph) || !find_room(builder, position)) {
        return;
    }
    int thing = glyph_has(glyph, ATTRIBUTE_THING) ? level->thing_count - 1 : -1;
    if (thing >= 0 && level->things[thing].def->role != ROLE_SCENERY) {
        report_error(builder->report, position,
                     "only scenery can be a switch or be read; give this %s event=NAME instead",
                     level->things[thing].def->base.name);
    } else if (thing >= 0 && level->things[thing].def->health > 0) {
        report_error(builder->report, position,
                     "this %s can be destroyed, so cannot be a switch or be read; try event=NAME",
                     level->things[thing].def->base.name);
    }
    bool has_one_face = thing < 0 && glyph_has(glyph, ATTRIBUTE_PICTURE_FACE);
    level->controls[level->control_count++] = (struct placed_control){
        .x = x,
        .y = y,
        .thing = thing,
        .faces = has_one_face ? 1U << glyph->values[ATTRIBUTE_PICTURE_FACE] : ALL_FACES,
        .event = glyph_value(glyph, ATTRIBUTE_SWITCH, EVENT_NONE),
        .key = glyph_value(glyph, ATTRIBUTE_KEY, KEY_COLOUR_NONE),
        .repeats = glyph_says_yes(glyph, ATTRIBUTE_REPEAT),
        .text = glyph_value(glyph, ATTRIBUTE_READ, 0),
        .position = position,
    };
}

void controls_sort(struct builder *builder) {
    struct placed_control *controls = builder->level->controls;
    if (controls != NULL) {
        qsort(controls, builder->level->control_count, sizeof *controls, placed_control_compare);
    }
    for (int i = 1; controls != NULL && i < builder->level->control_count; i++) {
        if (placed_control_compare(&controls[i - 1], &controls[i]) == 0) {
            report_error(builder->report, controls[i].position,
                         "cell %d,%d has two switches or terminals; keep one", controls[i].x,
                         controls[i].y);
        }
    }
}
