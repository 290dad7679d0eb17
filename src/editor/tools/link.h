/* Linking a switch, trigger or thing to what it works: a tag, an event, and the attribute that
 * fires it. */
#pragma once

#include "editor/draft.h"
#include "editor/target.h"

struct link_choice {
    const char *label;
    const char *actions; /* NULL for a teleporter */
    bool repeats;
};

enum {
    MAX_LINK_CHOICES = 16
};

/* Such as "switch" or "trigger"; NULL, with advice, if the source cannot fire an event. */
const char *link_source_name(struct draft *draft, const struct target *source, struct error *error);

/* What could be done to the target. Returns how many ways there are. */
int link_list_choices(struct draft *draft, const struct target *source, const struct target *target,
                      struct link_choice choices[MAX_LINK_CHOICES]);

/* A source that already fires an event has the actions added to that. */
bool tool_link(struct draft *draft, const struct target *source, const struct target *target,
               struct link_choice choice, struct error *error);
