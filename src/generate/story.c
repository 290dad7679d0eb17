#include "generate/story.h"

#include "generate/budget.h"
#include "level/format/events.h"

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

struct expansion story_room_name(struct sketch *sketch, int room) {
    return sketch_expand(sketch, room, span_of("$name"));
}

static void write_plan(struct sketch *sketch, FILE *stream) {
    fprintf(stream, "; Floor %d of seed %" PRIu32 ", from %s. Its rooms are:\n", sketch->depth,
            sketch->seed, sketch->theme_file->file_name);
    for (int room = 0; room < sketch->graph.count; room++) {
        const struct graph_node *node = &sketch->graph.rooms[room];
        fprintf(stream, "; %3d %s (%s)", room, story_room_name(sketch, room).text,
                part_names[node->part]);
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

static void write_briefing(struct sketch *sketch, FILE *stream) {
    fputs("briefing = Find", stream);
    int found = 0, last = 0;
    for (int room = 0; room < sketch->graph.count; room++) {
        const struct graph_node *node = &sketch->graph.rooms[room];
        if (node->opens != LOCK_NONE && found++ < 2) {
            fprintf(stream, "%s the %s in the %s", found > 1 ? " and" : "", prizes[node->opens],
                    story_room_name(sketch, room).text);
        }
        last = node->part == PART_EXIT ? node->parent : last;
    }
    fprintf(stream, ". %s the %s.\n",
            sketch_part(sketch, last) == PART_ARENA ? "Something big waits in"
                                                    : "The way out is past",
            story_room_name(sketch, last).text);
}

void story_write_head(struct sketch *sketch, FILE *stream) {
    static const char *const settings[] = {"sky = $sky", "sun = $sun",         "ground = $ground",
                                           "fog = $fog", "fog-colour = $haze", "music = $music",
                                           NULL};
    fputs("raybreach level 1\n", stream);
    write_plan(sketch, stream);
    fprintf(stream, "\nname = Floor %d: %s\n", sketch->depth,
            sketch_expand(sketch, 0, span_of("$title")).text);
    write_briefing(sketch, stream);
    for (int i = 0; settings[i] != NULL; i++) {
        fprintf(stream, "%s\n", sketch_expand(sketch, 0, span_of(settings[i])).text);
    }
    int par = PAR_SECONDS_PER_ROOM * sketch->graph.count +
              budget_fight_points(sketch->depth) / PAR_POINTS_PER_SECOND;
    fprintf(stream, "par = %d\n", (par + 9) / 10 * 10);
}

/* Up to a comma that is not within quotes. */
static struct span take_action(struct span *rest) {
    int length = 0;
    for (bool is_quoted = false; length < rest->length && (is_quoted || rest->text[length] != ',');
         length++) {
        is_quoted ^= rest->text[length] == '"';
    }
    struct span action = span_take(rest, length);
    span_take_character(rest, ',');
    return span_trim(action);
}

/* With the room's own tags, events and heights. */
static void write_action(struct sketch *sketch, int room, struct span action, fixed rise,
                         FILE *stream) {
    struct span word = span_take_word(&action, "");
    int verb = span_find(word, verb_names);
    fprintf(stream, " %.*s", SPAN_SHOWN(word));
    if (verb < 0) {
        fprintf(stream, "-%d", room);
    } else if (verb <= VERB_WAKE) {
        word = span_take_word(&action, "");
        fprintf(stream, " %.*s-%d", SPAN_SHOWN(word), room);
    }
    if (verb == VERB_FLOOR || verb == VERB_CEILING) {
        fixed height = 0;
        word = span_take_word(&action, "");
        if (!number_read(word, &height)) {
            sketch_note_fault(sketch, room, "cannot read the height", word);
        }
        fputc(' ', stream);
        number_print(height + sketch->rooms[room].base + rise, stream);
    }
    fprintf(stream, "%.*s", action.length, action.text);
    if (verb == VERB_TIMER && !span_is(span_trim(action), "off")) {
        fprintf(stream, "-%d", room);
    }
}

/* Returns whether one of them is called `start`. */
static bool write_piece_events(struct sketch *sketch, int room, fixed rise, FILE *stream) {
    const struct embedded_file *piece = sketch->rooms[room].piece;
    struct span lines = piece != NULL ? section_find(piece, "[events]", 0) : span_of("");
    bool has_start = false;
    for (struct span line; (line = span_take_statement(&lines)).length > 0;) {
        struct span name = span_take_word(&line, "=");
        span_take_character(&line, '=');
        has_start |= span_is(name, "start");
        fprintf(stream, "%.*s-%d =", SPAN_SHOWN(name), room);
        struct expansion expanded = sketch_expand(sketch, room, line);
        for (struct span rest = span_of(expanded.text); rest.length > 0;) {
            write_action(sketch, room, take_action(&rest), rise, stream);
            fputs(rest.length > 0 ? "," : "\n", stream);
        }
    }
    return has_start;
}

static void write_gate_event(struct sketch *sketch, int vault, FILE *stream) {
    int room = vault;
    while (sketch->graph.rooms[room].lock != LOCK_GATE) {
        room++;
    }
    fprintf(stream, "unlock-%d = open gate-%d, say \"The gate in the %s is open\"", vault, room,
            story_room_name(sketch, sketch->graph.rooms[room].parent).text);
    if (sketch->rooms[vault].has_trap) {
        fprintf(stream, ", wait 2, trap-%d", vault);
    }
    fputc('\n', stream);
}

void story_write_events(struct sketch *sketch, fixed rise, FILE *stream) {
    bool has_start[MAX_ROOMS];
    for (int room = 0; room < sketch->graph.count; room++) {
        has_start[room] = write_piece_events(sketch, room, rise, stream);
        if (sketch->graph.rooms[room].opens == LOCK_GATE) {
            write_gate_event(sketch, room, stream);
        }
        if (sketch->rooms[room].has_shortcut) {
            fprintf(stream, "shortcut-%d = open shortcut-%d, say \"A shortcut opens\"\n", room,
                    room);
        }
    }
    fputs("start =", stream);
    for (int room = 0; room < sketch->graph.count; room++) {
        if (has_start[room]) {
            fprintf(stream, " start-%d,", room);
        }
    }
    fprintf(stream, " wait 8, overseer \"%s\"\n",
            sketch_expand(sketch, 0, span_of("$greeting")).text);
}
