#include "editor/tools/clipboard.h"

#include <stdlib.h>

bool tool_copy(struct draft *draft, struct rect area, struct clipboard *clipboard,
               struct error *error) {
    struct description *cells = calloc((size_t)area.width * area.height, sizeof *cells);
    if (cells == NULL) {
        return error_set(error, "out of memory");
    }
    for (int i = 0; i < area_size(area); i++) {
        cells[i] = draft_cell(draft, area_x(area, i), area_y(area, i));
    }
    free(clipboard->cells);
    *clipboard = (struct clipboard){cells, area.width, area.height};
    return true;
}

bool tool_paste(struct draft *draft, const struct clipboard *clipboard, int x, int y,
                struct error *error) {
    struct rect area = {x, y, clipboard->width, clipboard->height};
    if (clipboard->cells == NULL) {
        return error_set(error, "nothing has been copied yet");
    }
    for (int i = 0; i < area_size(area); i++) {
        struct description pasted = clipboard->cells[i];
        bool has_start = draft_is_start(draft, area_x(area, i), area_y(area, i));
        if (!pasted.is_outside && (!has_start || description_shape(&pasted) == CELL_OPEN)) {
            struct description *cell = draft_stage_nth(draft, area, i);
            description_copy(&pasted, cell, ATTRIBUTE_BIT(ATTRIBUTE_START));
            *cell = pasted;
        }
    }
    return draft_write_cells(draft, error);
}
