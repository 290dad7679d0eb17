/* Just enough of a terminal to see what the display drew. Anything torn or unknown fails the test,
 * as does scrolling. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum {
    MODEL_MAX_COLUMNS = 200,
    MODEL_MAX_ROWS = 60,
};

struct model_cell {
    uint32_t upper, lower; /* for a letter, its ink and its paper */
    int letter;            /* a code point */
};

struct screen_model {
    int columns, rows;
    struct model_cell cells[MODEL_MAX_ROWS][MODEL_MAX_COLUMNS];
    int column, row;
    uint32_t ink, paper;
    bool is_alternate, hides_cursor, never_wraps, reports_focus, is_updating;
    int key_modes_pushed;
    int cells_written;
    int colour_questions, full_colours, palette_colours; /* how many of each were sent */
    char unfinished[64];
    int unfinished_length;
};

void screen_model_feed(struct screen_model *screen, const char *bytes, int count);
