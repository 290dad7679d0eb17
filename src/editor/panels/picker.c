#include "editor/panels/picker.h"

#include "base/fixed.h"
#include "base/path.h"

#include <stdlib.h>
#include <string.h>

void picker_add(struct picker *picker, struct item item) {
    struct item *items = reallocarray(picker->items, picker->count + 1, sizeof *items);
    picker->items = items != NULL ? items : picker->items;
    int *shown = reallocarray(picker->shown, picker->count + 1, sizeof *shown);
    picker->shown = shown != NULL ? shown : picker->shown;
    if (items != NULL && shown != NULL) {
        shown[picker->shown_count++] = picker->count;
        items[picker->count++] = item;
    }
}

void picker_destroy(struct picker *picker) {
    for (int i = 0; i < picker->count; i++) {
        free((void *)picker->items[i].picture.texels);
    }
    free(picker->items);
    free(picker->shown);
    *picker = (struct picker){0};
}

/* But for its folder and ending. */
static bool is_called(const char *label, const char *text) {
    const char *name = path_file_name(label);
    size_t length = strlen(text);
    return length > 0 && strncasecmp(name, text, length) == 0 &&
           (name[length] == '\0' || name[length] == '.');
}

void picker_filter(struct picker *picker, const char *text) {
    picker->shown_count = picker->chosen = 0;
    for (int i = 0; i < picker->count; i++) {
        if (strcasestr(picker->items[i].label, text) != NULL) {
            picker->shown[picker->shown_count++] = i;
        }
    }
    for (int i = picker->shown_count - 1; i >= 0; i--) {
        if (is_called(picker->items[picker->shown[i]].label, text)) {
            picker->chosen = i;
        }
    }
}

void picker_go_to(struct picker *picker, const char *value) {
    for (int i = 0; value != NULL && i < picker->shown_count; i++) {
        const char *own = picker->items[picker->shown[i]].value;
        if (own != NULL && strcasecmp(own, value) == 0) {
            picker->chosen = i;
        }
    }
}

void picker_command(struct picker *picker, enum editor_command command) {
    int row = int_max(picker->columns, 1), page = row * int_max(picker->rows, 1);
    int last = int_max(picker->shown_count - 1, 0), across = row > 1 ? 1 : page;
    int next = picker->chosen;
    switch (command) {
    case EDIT_UP:
        next = next == 0 ? last : next - row;
        break;
    case EDIT_DOWN:
        next = next == last ? 0 : next + row;
        break;
    case EDIT_LEFT:
    case EDIT_RIGHT:
        next += command == EDIT_LEFT ? -across : across;
        break;
    case EDIT_PAGE_UP:
    case EDIT_PAGE_DOWN:
        next += command == EDIT_PAGE_UP ? -page : page;
        break;
    case EDIT_HOME:
    case EDIT_END:
        next = command == EDIT_HOME ? 0 : last;
        break;
    default:
        break;
    }
    picker->chosen = int_clamp(next, 0, last);
}

void picker_fit(struct picker *picker, int columns, int rows) {
    int row = picker->chosen / columns, last_row = (picker->shown_count - 1) / columns;
    picker->columns = columns;
    picker->rows = rows;
    picker->first_row =
        int_clamp(int_min(picker->first_row, last_row + 1 - rows), int_max(row + 1 - rows, 0), row);
}
