#include "generate/floor_plan.h"

#include "base/hash.h"

#include <ctype.h>
#include <string.h>

enum {
    MAX_NESTING = 16, /* of a $name within a $name, or of `like` */
    STYLES_PER_FLOOR = 3,
};

void floor_plan_note_fault(struct floor_plan *plan, int room, const char *what, struct span text) {
    const struct embedded_file *piece = plan->rooms[room].piece;
    if (!plan->has_fault) {
        error_set(&plan->fault, "%s with %s: %s '%.*s'", piece ? piece->file_name : "a floor",
                  plan->theme_file->file_name, what, SPAN_SHOWN(text));
    }
    plan->has_fault = true;
}

static void read_table(struct floor_plan *plan, int room, struct table *table, struct span lines) {
    if (!table_read(table, lines)) {
        floor_plan_note_fault(plan, room, "too many lines from", span_take_statement(&lines));
    }
}

/* The numbers wrap round. */
static struct span theme_section(const struct floor_plan *plan, const char *heading, int number) {
    int count = int_max(section_count(plan->theme_file, heading), 1);
    return section_find(plan->theme_file, heading, number % count);
}

static int any_number(struct floor_plan *plan) {
    return random_between(&plan->random, 0, INT16_MAX);
}

/* A run goes through all the themes before it repeats one, in an order of its own. */
static const struct embedded_file *choose_theme(uint32_t seed, int depth) {
    struct random random = {seed};
    int place = (depth - 1) % theme_file_count;
    for (int last = theme_file_count - 1; last > 0; last--) {
        int other = random_between(&random, 0, last);
        place = place == last ? other : place == other ? last : place;
    }
    return &theme_files[place];
}

void floor_plan_begin(struct floor_plan *plan, uint32_t seed, int depth, int attempt) {
    memset(plan, 0, sizeof *plan);
    plan->seed = seed;
    plan->depth = depth;
    struct random of_run = {seed};
    plan->random.state = hash_add(hash_add(random_next(&of_run), depth), attempt);
    plan->random.state = random_next(&plan->random);
    plan->tilemap.pool = plan->piece.pool = &plan->pool;
    plan->theme_file = choose_theme(seed, depth);
    read_table(plan, 0, &plan->theme, section_head(plan->theme_file));
    read_table(plan, 0, &plan->sky, theme_section(plan, "[sky]", any_number(plan)));
    plan->first_style = any_number(plan);
    read_table(plan, 0, &plan->common_settings, section_head(common_piece_files));
    read_table(plan, 0, &plan->common_legend, section_find(common_piece_files, "[legend]", 0));
}

void floor_plan_dress_room(struct floor_plan *plan, int room, const struct embedded_file *piece) {
    struct planned_room *dressed = &plan->rooms[room];
    dressed->piece = piece;
    dressed->seed = random_next(&plan->random);
    dressed->style.count = 0;
    read_table(plan, room, &dressed->settings, piece ? section_head(piece) : span_of(""));
    read_table(plan, room, &dressed->legend,
               piece ? section_find(piece, "[legend]", 0) : span_of(""));
    dressed->is_outdoors = floor_plan_part(plan, room) == PART_YARD ||
                           floor_plan_value_is(plan, room, "$outdoors", "yes");
    /* Never its parent's, so that every doorway leads somewhere that looks different. */
    int parent_style = room > 0 ? plan->rooms[plan->graph.rooms[room].parent].style_number : 0;
    dressed->style_number =
        (parent_style + random_between(&plan->random, 1, STYLES_PER_FLOOR - 1)) % STYLES_PER_FLOOR;
    read_table(plan, room, &dressed->style,
               theme_section(plan, dressed->is_outdoors ? "[outdoors]" : "[indoors]",
                             plan->first_style + dressed->style_number));
}

static bool choose_value(const struct floor_plan *plan, int room, struct span name,
                         struct span *value) {
    const struct planned_room *chooser = &plan->rooms[room];
    return table_choose(&chooser->settings, name, chooser->seed, value) ||
           table_choose(&chooser->style, name, chooser->seed, value) ||
           table_choose(&plan->sky, name, chooser->seed, value) ||
           table_choose(&plan->theme, name, chooser->seed, value) ||
           table_choose(&plan->common_settings, name, chooser->seed, value);
}

struct expansion floor_plan_expand(struct floor_plan *plan, int room, struct span text) {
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

bool floor_plan_value_is(struct floor_plan *plan, int room, const char *name, const char *word) {
    return strcmp(floor_plan_expand(plan, room, span_of(name)).text, word) == 0;
}

struct expansion floor_plan_room_name(struct floor_plan *plan, int room) {
    return floor_plan_expand(plan, room, span_of("$name"));
}

struct spec floor_plan_spec(struct floor_plan *plan, int room, const char *name, fixed z) {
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
        struct expansion line = floor_plan_expand(plan, room, is_like ? rest : text);
        struct spec own = {0};
        if (!spec_read(&plan->pool, &own, span_of(line.text), room)) {
            floor_plan_note_fault(plan, room, "cannot read", span_of(line.text));
        }
        spec_overlay(&spec, &own, ~spec.given);
    }
    spec_raise(&spec, z);
    return spec;
}

struct spec floor_plan_random_spec(struct floor_plan *plan, int room, const char *name, fixed z) {
    uint32_t seed = plan->rooms[room].seed;
    plan->rooms[room].seed = random_next(&plan->random);
    struct spec spec = floor_plan_spec(plan, room, name, z);
    plan->rooms[room].seed = seed;
    return spec;
}

void floor_plan_measure_from_entrance(struct floor_plan *plan, int room) {
    plan->queue[0] = plan->rooms[room].entrance;
    tilemap_measure_walks(&plan->tilemap, room, plan->queue, 1, plan->steps);
}

void floor_plan_measure_from_doorways(struct floor_plan *plan, int room) {
    int count = 0;
    for (int at = 0; at < TILEMAP_CELLS; at++) {
        if (plan->tilemap.cells[at].is_kept_clear && plan->tilemap.cells[at].room == room) {
            plan->queue[count++] = at;
        }
    }
    tilemap_measure_walks(&plan->tilemap, room, plan->queue, count, plan->steps);
}

int floor_plan_shuffle_cells(struct floor_plan *plan, int room) {
    int count = 0;
    for (int at = 0; at < TILEMAP_CELLS; at++) {
        if (!tilemap_is_empty(&plan->tilemap, at) && plan->tilemap.cells[at].room == room) {
            int other = random_between(&plan->random, 0, count);
            plan->queue[count++] = plan->queue[other];
            plan->queue[other] = at;
        }
    }
    return count;
}
