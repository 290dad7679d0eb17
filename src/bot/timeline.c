#include "bot/timeline.h"

#include <stdlib.h>
#include <string.h>

static void add_event(struct timeline *timeline, const struct level *level, event_id id,
                      int ticks) {
    const struct event *event = &level->events[id];
    timeline->repeats |= timeline->is_listed[id];
    if (timeline->is_listed[id]) {
        return;
    }
    timeline->is_listed[id] = true;
    for (int i = 0; i < event->action_count; i++) {
        const struct event_action *action = &level->actions[event->first_action + i];
        int later = int_min(ticks + action->value, INT32_MAX / 2);
        timeline->entries[timeline->count++] = (struct timed_action){ticks, action};
        if (action->type == VERB_WAIT) {
            ticks = later;
        } else if (action->event != EVENT_NONE) {
            add_event(timeline, level, action->event, later);
        }
    }
}

static int compare_times(const void *one, const void *other) {
    const struct timed_action *a = one, *b = other;
    return a->ticks != b->ticks ? a->ticks - b->ticks : (int)(a->action - b->action);
}

void timeline_make(struct timeline *timeline, const struct level *level, event_id event) {
    timeline->count = 0;
    timeline->repeats = false;
    memset(timeline->is_listed, 0, sizeof timeline->is_listed);
    add_event(timeline, level, event, 0);
    qsort(timeline->entries, timeline->count, sizeof *timeline->entries, compare_times);
}

int timeline_find_undoing(const struct timeline *timeline, int index) {
    const struct event_action *done = timeline->entries[index].action;
    for (int i = index + 1; i < timeline->count; i++) {
        const struct event_action *later = timeline->entries[i].action;
        bool is_opposite = done->type == VERB_OPEN
                               ? later->type == VERB_CLOSE
                               : later->type == done->type && later->value != done->value;
        if (later->tag == done->tag && is_opposite) {
            return timeline->entries[i].ticks;
        }
    }
    return 0;
}

int timeline_find_kill(const struct timeline *timeline) {
    for (int i = 0; i < timeline->count; i++) {
        if (timeline->entries[i].action->type == VERB_KILL) {
            return timeline->entries[i].ticks;
        }
    }
    return -1;
}
