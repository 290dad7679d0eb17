#include "level/format/native/events.h"

#include "base/text.h"
#include "level/format/native/value.h"

#include <stdlib.h>

/* Tiles a second. */
#define DEFAULT_SPEED FIXED_ONE
#define DEFAULT_CRUSHER_SPEED FIXED(3, 2)
#define LEAST_SPEED FIXED(1, 100)

enum {
    MAX_SAID_BYTES = 159,
    MAX_WAIT_SECONDS = 3600,
};

const char *const verb_names[VERB_FIRE + 1] = {
    "open", "close", "floor",    "ceiling", "crush", "stop",  "hurt", "light", "breach", "spawn",
    "wake", "say",   "overseer", "sound",   "shake", "music", "wait", "timer", "kill",   NULL};

static struct span take_word(struct span *rest) {
    return span_take_word(rest, ",");
}

static struct assignment take_number(struct span *rest, const char *what) {
    return (struct assignment){span_of(what), take_word(rest)};
}

static bool take_speed(struct builder *builder, struct span *rest, fixed speed,
                       struct event_action *action) {
    struct assignment number = take_number(rest, "the speed");
    if (number.value.length > 0 &&
        !value_read_length(builder, number, 0, MAX_SECTOR_SPEED, &speed)) {
        return false;
    }
    /* Rounded up, so that a move takes no longer than its maker worked out. */
    action->speed = (speed + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
    return speed >= LEAST_SPEED ||
           report_error(builder->report, number.value.position, "the least speed is 0.01");
}

static bool take_ticks(struct builder *builder, struct span *rest, int *ticks) {
    fixed seconds = 0;
    if (!value_read_length(builder, take_number(rest, "the time in seconds"), 0, MAX_WAIT_SECONDS,
                           &seconds)) {
        return false;
    }
    *ticks = int_max((int)(((int64_t)seconds * TICKS_PER_SECOND + FIXED_HALF) >> FIXED_BITS), 1);
    return true;
}

static bool read_event_name(struct builder *builder, struct span name,
                            struct event_action *action) {
    int event = EVENT_NONE;
    bool is_read = value_read_fired_event(builder, name, &event);
    action->event = (event_id)event;
    return is_read;
}

static bool take_timer(struct builder *builder, struct span *rest, struct event_action *action) {
    struct span after = *rest;
    if (span_is(take_word(&after), "off")) {
        *rest = after;
        return true;
    }
    return take_ticks(builder, rest, &action->value) &&
           read_event_name(builder, take_word(rest), action);
}

/* Those after any tag. */
static bool take_arguments(struct builder *builder, struct span *rest,
                           struct event_action *action) {
    struct span text;
    switch (action->type) {
    case VERB_FLOOR:
    case VERB_CEILING:
        return value_read_length(builder, take_number(rest, "the height"), -MAX_HEIGHT, MAX_HEIGHT,
                                 &action->value) &&
               take_speed(builder, rest, DEFAULT_SPEED, action);
    case VERB_CRUSH:
        return take_speed(builder, rest, DEFAULT_CRUSHER_SPEED, action);
    case VERB_HURT:
        return value_read_whole(builder, take_number(rest, "the damage"), 100, &action->value);
    case VERB_LIGHT:
        return value_read_whole(builder, take_number(rest, "the light"), 100, &action->value);
    case VERB_SAY:
    case VERB_OVERSEER:
        return value_take(builder->report, rest, ",", &text) &&
               value_read_string(builder, text, MAX_SAID_BYTES, &action->value);
    case VERB_SOUND:
        return value_take(builder->report, rest, ",", &text) &&
               value_read_sound(builder, text, &action->value);
    case VERB_MUSIC:
        return value_take(builder->report, rest, ",", &text) &&
               value_read_music(builder, (struct assignment){span_of("the track"), text},
                                &action->value);
    case VERB_WAIT:
        return take_ticks(builder, rest, &action->value);
    case VERB_TIMER:
        return take_timer(builder, rest, action);
    default:
        return true;
    }
}

static bool is_at_end_of_action(struct span rest) {
    return span_trim(rest).length == 0 || span_take_character(&rest, ',');
}

static bool take_action(struct builder *builder, struct span *rest, struct event_action *action) {
    struct span word = take_word(rest);
    int type = span_find(word, verb_names), tag = TAG_NONE;
    *action = (struct event_action){type >= 0 ? type : VERB_FIRE, .position = word.position};
    if (type < 0 && (word.length == 0 || !is_at_end_of_action(*rest))) {
        char list[256];
        text_list_choices(list, sizeof list, verb_names);
        return report_error(builder->report, word.position,
                            "unknown action '%.*s'; use an event's name, %s", SPAN_SHOWN(word),
                            list);
    }
    if (type < 0) {
        return read_event_name(builder, word, action);
    }
    if (verb_takes_tag(type) && !value_read_tag(builder, take_word(rest), &tag)) {
        return false;
    }
    action->tag = (tag_id)tag;
    return take_arguments(builder, rest, action) &&
           (is_at_end_of_action(*rest) ||
            report_error(builder->report, span_trim(*rest).position,
                         "expected a comma after this %s; quote text that has spaces",
                         verb_names[type]));
}

static bool add_action(struct builder *builder, struct event_action action) {
    struct level *level = builder->level;
    if (level->action_count == MAX_ACTIONS) {
        return report_error(builder->report, action.position,
                            "more actions than the limit of %d a level", MAX_ACTIONS);
    }
    if (level->actions == NULL && (level->actions = calloc(MAX_ACTIONS, sizeof action)) == NULL) {
        return report_error(builder->report, action.position, "out of memory");
    }
    level->actions[level->action_count++] = action;
    return true;
}

/* NULL after an error. */
static struct event *take_heading(struct builder *builder, struct span *line) {
    struct report *report = builder->report;
    struct span name = span_take_word(line, "=");
    int id = EVENT_NONE;
    if (!span_take_character(line, '=')) {
        report_error(report, name.position, "expected 'name = action, action...'");
    } else if (span_find(name, verb_names) >= 0) {
        report_error(report, name.position, "'%.*s' is an action; give the event another name",
                     SPAN_SHOWN(name));
    } else if (value_read_event(builder, name, &id)) {
        struct event *event = &builder->level->events[id];
        if (event->position.line == 0) {
            event->position = name.position;
            return event;
        }
        report_error(report, name.position, "the event '%s' is already given on line %d",
                     event->name, event->position.line);
    }
    return NULL;
}

void events_read_line(struct builder *builder, struct span line) {
    struct event *event = take_heading(builder, &line);
    if (event == NULL) {
        return;
    }
    event->first_action = builder->level->action_count;
    struct event_action action;
    while (take_action(builder, &line, &action) && add_action(builder, action)) {
        event->action_count++;
        if (!span_take_character(&line, ',')) {
            break;
        }
    }
}
