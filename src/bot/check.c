#include "bot/check.h"

#include "bot/consequences.h"
#include "bot/key_skips.h"
#include "bot/reach.h"
#include "bot/traps.h"

#define UNREACHED                                                                                  \
    "cannot be reached from the start; check the walls, heights, doors, keys and events on the "   \
    "way"

static const struct file_position whole_file;

static void report_unreached(const struct reach *reach, const struct level *level,
                             struct report *report) {
    for (int y = 0; y < level->grid.height; y++) {
        for (int x = 0; x < level->grid.width; x++) {
            if (level_kind_at(level, x, y)->is_exit && reach_at(reach, x, y)->reached == 0) {
                report_error(report, level_cell_position(level, x, y), "this exit " UNREACHED);
            }
        }
    }
    for (int i = 0; i < level->thing_count; i++) {
        const struct placed_thing *thing = &level->things[i];
        struct cell_position at = reach_pickup_position(reach, thing);
        if (thing->def->contents.key != KEY_COLOUR_NONE &&
            (reach_at(reach, at.x, at.y)->reached == 0 || !reach->is_present[i])) {
            report_error(report, thing->position, "this %s " UNREACHED, thing->def->base.name);
        }
    }
}

static int seconds_in(int ticks) {
    return (ticks + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
}

/* They may well be why something cannot be reached; otherwise they are only for show. */
static void note_shortfalls(const struct reach *reach, const struct level *level,
                            struct report *report) {
    for (int i = 0; i < level->action_count; i++) {
        struct shortfall run = reach->shortfalls[i];
        if (run.ticks_needed > 0) {
            report_note(report, level->actions[i].position,
                        "this is undone after %d s, but it takes %d s to run to '%s'",
                        run.ticks_allowed / TICKS_PER_SECOND, seconds_in(run.ticks_needed),
                        level->tags[level->actions[i].tag].text);
        }
    }
}

static void note_escape(const struct reach *reach, const struct level *level,
                        struct report *report) {
    if (reach->escape_event != EVENT_NONE) {
        report_note(report, level->events[reach->escape_event].position,
                    "this kills the player after %d s, but it takes %d s to run to the exit",
                    reach->escape.ticks_allowed / TICKS_PER_SECOND,
                    seconds_in(reach->escape.ticks_needed));
    }
}

static void note_sealed_bosses(const struct reach *reach, const struct level *level,
                               struct report *report) {
    for (int i = 0; i < level->thing_count && !report_has_overflowed(report); i++) {
        const struct placed_thing *thing = &level->things[i];
        if (thing->def->is_boss && !consequences_can_destroy(reach, i)) {
            report_note(report, thing->position,
                        "this %s is sealed in: it can be neither reached nor shot, and the exit "
                        "stays shut while it lives",
                        thing->def->base.name);
        }
    }
}

static bool report_findings(const struct reach *reach, const struct level *level,
                            struct report *report) {
    int earlier_errors = report->error_count;
    report_unreached(reach, level, report);
    if (report->error_count > earlier_errors) {
        note_shortfalls(reach, level, report);
    }
    note_escape(reach, level, report);
    if (reach->has_exit) {
        note_sealed_bosses(reach, level, report);
    } else if (level->is_native) {
        report_note(report, whole_file,
                    "there is no exit, so the level never ends; give a floor exit=yes");
    }
    bool can_finish = reach_at(reach, level->start_x, level->start_y)->safe != 0;
    return !can_finish || (traps_note(reach, report) && key_skips_note(level, report));
}

bool check_level(const struct level *level, struct report *report) {
    int earlier_errors = report->error_count;
    struct reach reach;
    if (!reach_search(&reach, level, (struct reach_options){0}) ||
        !report_findings(&reach, level, report)) {
        report_error(report, whole_file, "out of memory");
    }
    reach_destroy(&reach);
    return report->error_count == earlier_errors;
}
