/* What the autopilot can do to make a level change: use a switch, step on a trigger, or take or
 * destroy a thing. It does the nearest that might open a way, without working out which it needs.
 */
#pragma once

#include "bot/pilot/prospects.h"
#include "bot/timeline.h"

enum {
    NO_ERRAND = -1
};

struct errands {
    const struct game *game;
    bool opens_way[MAX_EVENTS + 1]; /* by event, like the next two */
    bool is_timed[MAX_EVENTS + 1];  /* it later closes, moves or kills */
    uint8_t trigger_tries[MAX_EVENTS + 1];
    uint8_t switch_tries[MAX_CONTROLS];
    bool is_wanted_thing[MAX_THINGS];
    uint32_t done_at; /* the game's clock at the latest */
    struct timeline timeline;
};

/* `errands` is zeroed. */
void errands_start(struct errands *errands, const struct game *game);

/* Whether taking or destroying it would help to fire such an event. */
bool errands_want(const struct errands *errands, const struct entity *entity);

/* For a player in that cell: how often the switch within reach, or else the trigger there, has been
 * tried; NO_ERRAND if there is neither to try. `control` is the switch, or -1. */
int errands_find(const struct errands *errands, int x, int y, int *control);

/* Counts a try at the switch, or with -1 at the trigger in that cell. */
void errands_note_try(struct errands *errands, int control, int x, int y);

/* Gives each that has not been tried a prospect of its own. */
void errands_add_prospects(const struct errands *errands, struct prospects *prospects);

/* Whether something is under way that may open a way by itself. */
bool errands_are_working(const struct errands *errands);

/* Whether a timer is running, or a way that has been opened will soon close. */
bool errands_call_for_haste(const struct errands *errands);

/* Whether the latest errand has set the player's own floor rising, or is about to. */
bool errands_have_begun_ride(const struct errands *errands);
