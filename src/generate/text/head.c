#include "generate/text/head.h"

#include "generate/contents/budget.h"
#include "generate/pieces/values.h"

#include <inttypes.h>

enum {
    PAR_SECONDS_PER_ROOM = 11,
    PAR_POINTS_PER_SECOND = 2,
};

static const char *const prizes[] = {[LOCK_RED] = "red key",
                                     [LOCK_BLUE] = "blue key",
                                     [LOCK_YELLOW] = "yellow key",
                                     [LOCK_GATE] = "gate's console",
                                     [LOCK_CRACKED_WALL] = "barrel by a cracked wall"};

static void write_graph(struct floor_plan *plan, FILE *stream) {
    fprintf(stream, "; Floor %d of seed %" PRIu32 ", from %s. Its rooms are:\n", plan->depth,
            plan->seed, plan->theme_file->file_name);
    for (int room = 0; room < plan->graph.count; room++) {
        const struct graph_node *node = &plan->graph.rooms[room];
        fprintf(stream, "; %3d %s (%s)", room, room_name(plan, room).text, part_names[node->part]);
        if (node->parent != NO_ROOM) {
            fprintf(stream, ", off %d", node->parent);
        }
        if (node->lock != LOCK_NONE) {
            fprintf(stream, ", opened by the %s", prizes[node->lock]);
        }
        if (node->opens != LOCK_NONE) {
            fprintf(stream, ", with the %s", prizes[node->opens]);
        }
        fputc('\n', stream);
    }
}

static void write_briefing(struct floor_plan *plan, FILE *stream) {
    fputs("briefing = Find", stream);
    int found = 0, last = 0;
    for (int room = 0; room < plan->graph.count; room++) {
        const struct graph_node *node = &plan->graph.rooms[room];
        if (node->opens != LOCK_NONE && found++ < 2) {
            fprintf(stream, "%s the %s in the %s", found > 1 ? " and" : "", prizes[node->opens],
                    room_name(plan, room).text);
        }
        last = node->part == PART_EXIT ? node->parent : last;
    }
    fprintf(stream, ". %s the %s.\n",
            floor_plan_part(plan, last) == PART_ARENA ? "Something big waits in"
                                                      : "The way out is past",
            room_name(plan, last).text);
}

void head_write(struct floor_plan *plan, FILE *stream) {
    static const char *const settings[] = {"sky = $sky", "sun = $sun",         "ground = $ground",
                                           "fog = $fog", "fog-colour = $haze", "music = $music",
                                           NULL};
    fputs("raybreach level 1\n", stream);
    write_graph(plan, stream);
    fprintf(stream, "\nname = Floor %d: %s\n", plan->depth,
            room_expand(plan, 0, span_of("$title")).text);
    write_briefing(plan, stream);
    for (int i = 0; settings[i] != NULL; i++) {
        fprintf(stream, "%s\n", room_expand(plan, 0, span_of(settings[i])).text);
    }
    int par = PAR_SECONDS_PER_ROOM * plan->graph.count +
              budget_fight_points(plan->depth) / PAR_POINTS_PER_SECOND;
    fprintf(stream, "par = %d\n", (par + 9) / 10 * 10);
}
