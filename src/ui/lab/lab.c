#include "ui/lab/lab.h"

#include "base/limits.h"

enum {
    /* Coarse enough to see, with room to go either way. */
    STARTING_FRACTION_BITS = 10,
    STARTING_ANGLE_BITS = 12,
    STARTING_STEP = 3, /* nearer crossings seldom add anything to the picture */
    PRESSES_PER_STRIDE = 3,
    LONGEST_STRIDE = 16, /* columns */
};

const char *lab_view_name(enum lab_view view) {
    static const char *const names[LAB_VIEW_COUNT] = {"off", "compare", "difference", "rays",
                                                      "precision"};
    return names[view];
}

void lab_cycle(struct lab *lab) {
    lab->view = (lab->view + 1) % LAB_VIEW_COUNT;
}

static void turn(int *dial, int change, int low, int high) {
    *dial = int_clamp(*dial + change, low, high);
}

/* Gathers speed while it goes one way, so that a held key sweeps the picture and yet any column
 * can be picked. */
static void move_column(struct lab *lab, int direction) {
    int run = int_clamp(lab->column_run * direction, 0, (LONGEST_STRIDE - 1) * PRESSES_PER_STRIDE);
    lab->column_run = direction * (run + 1);
    turn(&lab->column_offset, direction * (1 + run / PRESSES_PER_STRIDE), -MAX_FRAME_WIDTH,
         MAX_FRAME_WIDTH);
}

void lab_press(struct lab *lab, enum lab_key key) {
    int brackets = (key == LAB_KEY_RIGHT_BRACKET) - (key == LAB_KEY_LEFT_BRACKET);
    int stops = (key == LAB_KEY_FULL_STOP) - (key == LAB_KEY_COMMA);
    int signs = (key == LAB_KEY_EQUALS) - (key == LAB_KEY_MINUS);
    if (lab->view == LAB_RAYS) {
        move_column(lab, brackets);
        turn(&lab->steps_taken, stops, -STARTING_STEP, LAB_MAX_STEPS);
        turn(&lab->zoom, signs, -LAB_MOST_ZOOM, LAB_MOST_ZOOM);
    } else if (lab->view == LAB_PRECISION) {
        turn(&lab->fraction_bits_added, brackets, CASTER_MIN_FRACTION_BITS - STARTING_FRACTION_BITS,
             CASTER_MAX_FRACTION_BITS - STARTING_FRACTION_BITS);
        turn(&lab->angle_bits_added, stops, CASTER_MIN_ANGLE_BITS - STARTING_ANGLE_BITS,
             CASTER_MAX_ANGLE_BITS - STARTING_ANGLE_BITS);
    }
}

struct precision lab_precision(const struct lab *lab) {
    return (struct precision){.fraction_bits = STARTING_FRACTION_BITS + lab->fraction_bits_added,
                              .angle_bits = STARTING_ANGLE_BITS + lab->angle_bits_added};
}

int lab_pick_step(struct lab *lab, int count) {
    lab->steps_taken = int_min(lab->steps_taken, count - 1 - STARTING_STEP);
    return STARTING_STEP + lab->steps_taken;
}

int lab_pick_column(struct lab *lab, int width) {
    int middle = width / 2;
    lab->column_offset = int_clamp(lab->column_offset, -middle, width - 1 - middle);
    return middle + lab->column_offset;
}
