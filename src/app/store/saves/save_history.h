/* The rules of the autosave history: where a new save goes in it, and which old one makes room. */
#pragma once

#include "app/store/saves/save_list.h"

/* How many autosaves are kept. Each series has its own, so practice never displaces a campaign. */
int save_history_limit(enum origin origin);

/* Above that of every save in the list. */
int save_history_next_serial(const struct save_list *list);

/* For the autosave of a game last played at `played_ns`: the next serial, unless another instance
 * has saved a game that was played later, which must stay ahead. Only saves above `known_serial`
 * can be such, since dates from another boot say nothing on a machine without a clock. */
int save_history_serial(const struct save_list *list, struct series series, int known_serial,
                        int64_t played_ns);

/* The autosave to delete, or NULL while there is room. It is the one that the least play separates
 * from a later one of its level, so many small steps never displace a large one; failing that, the
 * oldest. The latest few and the one to continue always stay. */
const struct save_entry *save_history_surplus(const struct save_list *list, struct series series);
