/* Things to choose from: a list, or a sheet of pictures. All zero is empty. */
#pragma once

#include "base/image.h"
#include "editor/commands.h"

enum picture_source {
    PICTURE_NONE,
    PICTURE_COLOUR,
    PICTURE_TEXTURE, /* these four go by the item's value */
    PICTURE_SIGN,
    PICTURE_SKY,
    PICTURE_THING,
};

/* Its strings outlive the picker. */
struct item {
    const char *label;
    const char *detail; /* shown beside the label in a list; may be NULL */
    const char *value;  /* what choosing it gives, */
    int number;         /* or else this */
    uint32_t rgb;       /* of a colour, or of a label that stands out */
    enum picture_source source;
    bool has_tried_picture;
    struct image picture; /* with no texels until it is first shown; the picker frees them */
};

struct picker {
    struct item *items;
    int *shown; /* indices of those that the filter lets through */
    int count, shown_count;
    int chosen;        /* among those shown */
    int columns, rows; /* as it was last drawn, */
    int first_row;     /* and scrolled */
};

/* An item that there is no memory for is left out. */
void picker_add(struct picker *picker, struct item item);
void picker_destroy(struct picker *picker);

/* Shows only those whose labels hold the text, in any case, and chooses the first that is called
 * just that. */
void picker_filter(struct picker *picker, const char *text);
void picker_go_to(struct picker *picker, const char *value);
void picker_command(struct picker *picker, enum editor_command command);

/* Scrolls to suit that much room. */
void picker_fit(struct picker *picker, int columns, int rows);

/* NULL if none is shown. */
static inline const struct item *picker_choice(const struct picker *picker) {
    return picker->shown_count > 0 ? &picker->items[picker->shown[picker->chosen]] : NULL;
}
