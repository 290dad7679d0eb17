/* The lines that the player has supplied, and the choice of one for a pad. It does no I/O. */
#pragma once

#include "platform/input/pad/line.h"

/* Among lines that match a pad equally well, the later of these wins. */
enum pad_priority {
    PRIORITY_NAMED_FILE,
    PRIORITY_OWN_FILE,
    PRIORITY_VARIABLE,
    PRIORITY_SET_UP, /* a line of the game's own file that has a CRC, as set-up writes them */
};

/* All zero is empty. */
struct pad_database {
    struct pad_entry *entries;
    int count, capacity;
    unsigned revision; /* changes whenever a line is added */
};

void pad_database_destroy(struct pad_database *database);

/* False if memory ran out. */
bool pad_database_add(struct pad_database *database, const struct pad_line *line,
                      enum pad_priority priority);

/* Reports each bad line, and adds the others. */
void pad_database_read(struct pad_database *database, struct span text, enum pad_priority priority,
                       struct report *report);

/* NULL for none. It lasts until a line is added. */
const struct pad_layout *pad_database_find(const struct pad_database *database,
                                           const struct pad_id *id);

/* `text`, with the model's line replaced or added and all else as it was. The caller frees it; NULL
 * if memory ran out. */
char *pad_database_edit(const char *text, const struct pad_model *model,
                        const struct pad_layout *layout);
