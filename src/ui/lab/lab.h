/* The ray lab: which of its views is open, and how its dials are set. */
#pragma once

#include "cast/caster.h"

#include <stdbool.h>

enum lab_view {
    LAB_OFF,
    LAB_COMPARE,
    LAB_DIFFERENCE,
    LAB_RAYS,
    LAB_PRECISION,
    LAB_VIEW_COUNT,
};

/* Each view says on screen what these keys do in it. They should repeat while held. */
enum lab_key {
    LAB_KEY_LEFT_BRACKET,
    LAB_KEY_RIGHT_BRACKET,
    LAB_KEY_COMMA,
    LAB_KEY_FULL_STOP,
    LAB_KEY_MINUS,
    LAB_KEY_EQUALS,
};

enum {
    LAB_MAX_STEPS = 256,
    LAB_MOST_ZOOM = 2,
};

/* All zero is a closed lab with its dials at their starting places. */
struct lab {
    enum lab_view view;
    int column_offset; /* of the picked column, right of the middle one */
    int column_run;    /* presses in a row that moved it right; negative for left */
    int steps_taken;   /* along the ray, from the first crossing shown */
    int zoom;          /* doublings of the map from above */
    int fraction_bits_added, angle_bits_added; /* to a precision whose error can be seen */
};

/* "compare", "difference", "rays" or "precision"; "off" for LAB_OFF. */
const char *lab_view_name(enum lab_view view);

/* Opens the next view, or closes the lab after the last. */
void lab_cycle(struct lab *lab);

void lab_press(struct lab *lab, enum lab_key key);

struct precision lab_precision(const struct lab *lab);

/* The picked column of a picture this wide. Brings a dial past either edge back to it. */
int lab_pick_column(struct lab *lab, int width);

/* The picked crossing of a ray that has `count`, from 0. Brings a dial past the end back to it. */
int lab_pick_step(struct lab *lab, int count);
