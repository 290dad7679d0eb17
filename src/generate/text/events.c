#include "generate/text/events.h"

#include "generate/pieces/values.h"
#include "level/format/native/events.h"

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
static void write_action(struct floor_plan *plan, int room, struct span action, fixed rise,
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
            floor_plan_note_fault(plan, room, "cannot read the height", word);
        }
        fputc(' ', stream);
        number_print(height + plan->rooms[room].base + rise, stream);
    }
    fprintf(stream, "%.*s", action.length, action.text);
    if (verb == VERB_TIMER && !span_is(span_trim(action), "off")) {
        fprintf(stream, "-%d", room);
    }
}

/* Returns whether one of them is called `start`. */
static bool write_piece_events(struct floor_plan *plan, int room, fixed rise, FILE *stream) {
    const struct embedded_file *piece = plan->rooms[room].piece;
    struct span lines = piece != NULL ? section_find(piece, "[events]", 0) : span_of("");
    bool has_start = false;
    for (struct span line; (line = span_take_statement(&lines)).length > 0;) {
        struct span name = span_take_word(&line, "=");
        span_take_character(&line, '=');
        has_start |= span_is(name, "start");
        fprintf(stream, "%.*s-%d =", SPAN_SHOWN(name), room);
        struct expansion expanded = room_expand(plan, room, line);
        for (struct span rest = span_of(expanded.text); rest.length > 0;) {
            write_action(plan, room, take_action(&rest), rise, stream);
            fputs(rest.length > 0 ? "," : "\n", stream);
        }
    }
    return has_start;
}

static void write_prize_event(struct floor_plan *plan, int vault, FILE *stream) {
    const char *comma = "";
    fprintf(stream, "prize-%d =", vault);
    if (plan->graph.rooms[vault].opens == LOCK_GATE) {
        int room = vault;
        while (plan->graph.rooms[room].lock != LOCK_GATE) {
            room++;
        }
        fprintf(stream, " open gate-%d, say \"The gate in the %s is open\"", room,
                room_name(plan, plan->graph.rooms[room].parent).text);
        comma = ", wait 2,";
    }
    if (plan->rooms[vault].has_trap) {
        fprintf(stream, "%s trap-%d", comma, vault);
        comma = ",";
    }
    if (plan->rooms[vault].has_reinforcements) {
        fprintf(stream, "%s wait 1, spawn reinforcements-%d", comma, vault);
    }
    fputc('\n', stream);
}

void events_write(struct floor_plan *plan, fixed rise, FILE *stream) {
    bool has_start[MAX_ROOMS];
    for (int room = 0; room < plan->graph.count; room++) {
        has_start[room] = write_piece_events(plan, room, rise, stream);
        if (floor_plan_has_prize_event(plan, room)) {
            write_prize_event(plan, room, stream);
        }
        if (plan->rooms[room].has_shortcut) {
            fprintf(stream, "shortcut-%d = open shortcut-%d, say \"A shortcut opens\"\n", room,
                    room);
        }
    }
    fputs("start =", stream);
    for (int room = 0; room < plan->graph.count; room++) {
        if (has_start[room]) {
            fprintf(stream, " start-%d,", room);
        }
    }
    fprintf(stream, " wait 8, overseer \"%s\"\n", room_expand(plan, 0, span_of("$greeting")).text);
}
