#include "generate/pieces/values.h"

#include <ctype.h>
#include <string.h>

enum {
    MAX_NESTING = 16, /* of a $name within a $name, or of `like` */
};

static bool choose_value(const struct floor_plan *plan, int room, struct span name,
                         struct span *value) {
    const struct planned_room *chooser = &plan->rooms[room];
    return table_choose(&chooser->settings, name, chooser->seed, value) ||
           table_choose(&chooser->style, name, chooser->seed, value) ||
           table_choose(&plan->sky, name, chooser->seed, value) ||
           table_choose(&plan->theme, name, chooser->seed, value) ||
           table_choose(&plan->common_settings, name, chooser->seed, value);
}

struct expansion room_expand(struct floor_plan *plan, int room, struct span text) {
    struct expansion line;
    struct span unread[MAX_NESTING] = {text};
    int length = 0;
    for (int level = 0; level >= 0;) {
        struct span *rest = &unread[level];
        if (rest->length == 0) {
            level--;
        } else if (length == (int)sizeof line.text - 1 || level == MAX_NESTING - 1) {
            floor_plan_note_fault(plan, room, "there is no end to", text);
            break;
        } else if (rest->text[0] != '$') {
            line.text[length++] = span_take(rest, 1).text[0];
        } else {
            span_take(rest, 1);
            int letters = 0;
            while (letters < rest->length && islower((unsigned char)rest->text[letters])) {
                letters++;
            }
            struct span name = span_take(rest, letters);
            if (choose_value(plan, room, name, &unread[level + 1])) {
                level++;
            } else {
                floor_plan_note_fault(plan, room, "nothing gives a value to", name);
            }
        }
    }
    line.text[length] = '\0';
    return line;
}

bool room_value_is(struct floor_plan *plan, int room, const char *name, const char *word) {
    return strcmp(room_expand(plan, room, span_of(name)).text, word) == 0;
}

struct expansion room_name(struct floor_plan *plan, int room) {
    return room_expand(plan, room, span_of("$name"));
}

struct spec room_spec(struct floor_plan *plan, int room, const char *name, fixed z) {
    const struct planned_room *chooser = &plan->rooms[room];
    struct spec spec = {0};
    struct span wanted = span_of(name), text = {0};
    /* Each glyph that it is like fills in what is still missing. */
    for (int level = 0; wanted.length > 0; level++) {
        if (level == MAX_NESTING ||
            !(table_choose(&chooser->legend, wanted, chooser->seed, &text) ||
              table_choose(&plan->common_legend, wanted, chooser->seed, &text))) {
            floor_plan_note_fault(plan, room, "no legend explains", wanted);
            break;
        }
        struct span rest = text;
        bool is_like =
            span_is(span_take_word(&rest, "="), "like") && span_take_character(&rest, '=');
        wanted = is_like ? span_take_word(&rest, "") : span_of("");
        struct expansion line = room_expand(plan, room, is_like ? rest : text);
        struct spec own = {0};
        if (!spec_read(&plan->pool, &own, span_of(line.text), room)) {
            floor_plan_note_fault(plan, room, "cannot read", span_of(line.text));
        }
        spec_overlay(&spec, &own, ~spec.given);
    }
    spec_raise(&spec, z);
    return spec;
}

struct spec room_random_spec(struct floor_plan *plan, int room, const char *name, fixed z) {
    uint32_t seed = plan->rooms[room].seed;
    plan->rooms[room].seed = random_next(&plan->random);
    struct spec spec = room_spec(plan, room, name, z);
    plan->rooms[room].seed = seed;
    return spec;
}
