#include "generate/sketch.h"

#include "base/hash.h"

#include <ctype.h>
#include <string.h>

enum {
    MAX_NESTING = 16 /* of a $name within a $name, or of `like` */
};

void sketch_note_fault(struct sketch *sketch, int room, const char *what, struct span text) {
    const struct embedded_file *piece = sketch->rooms[room].piece;
    if (!sketch->has_fault) {
        error_set(&sketch->fault, "%s with %s: %s '%.*s'", piece ? piece->file_name : "a floor",
                  sketch->theme_file->file_name, what, SPAN_SHOWN(text));
    }
    sketch->has_fault = true;
}

static void read_table(struct sketch *sketch, int room, struct table *table, struct span lines) {
    if (!table_read(table, lines)) {
        sketch_note_fault(sketch, room, "too many lines from", span_take_statement(&lines));
    }
}

static struct span choose_section(struct sketch *sketch, const char *heading) {
    int count = section_count(sketch->theme_file, heading);
    return section_find(sketch->theme_file, heading, random_between(&sketch->random, 0, count - 1));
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

void sketch_begin(struct sketch *sketch, uint32_t seed, int depth, int attempt) {
    memset(sketch, 0, sizeof *sketch);
    sketch->seed = seed;
    sketch->depth = depth;
    struct random of_run = {seed};
    sketch->random.state = hash_add(hash_add(random_next(&of_run), depth), attempt);
    sketch->random.state = random_next(&sketch->random);
    sketch->drawing.pool = sketch->piece.pool = &sketch->pool;
    sketch->theme_file = choose_theme(seed, depth);
    read_table(sketch, 0, &sketch->theme, section_head(sketch->theme_file));
    read_table(sketch, 0, &sketch->sky, choose_section(sketch, "[sky]"));
    read_table(sketch, 0, &sketch->common_settings, section_head(common_piece_files));
    read_table(sketch, 0, &sketch->common_legend, section_find(common_piece_files, "[legend]", 0));
}

void sketch_dress_room(struct sketch *sketch, int room, const struct embedded_file *piece) {
    struct dressed_room *dressed = &sketch->rooms[room];
    dressed->piece = piece;
    dressed->seed = random_next(&sketch->random);
    dressed->style.count = 0;
    read_table(sketch, room, &dressed->settings, piece ? section_head(piece) : span_of(""));
    read_table(sketch, room, &dressed->legend,
               piece ? section_find(piece, "[legend]", 0) : span_of(""));
    dressed->is_outdoors =
        sketch_part(sketch, room) == PART_YARD ||
        strcmp(sketch_expand(sketch, room, span_of("$outdoors")).text, "yes") == 0;
    read_table(sketch, room, &dressed->style,
               choose_section(sketch, dressed->is_outdoors ? "[outdoors]" : "[indoors]"));
}

static bool choose_value(const struct sketch *sketch, int room, struct span name,
                         struct span *value) {
    const struct dressed_room *chooser = &sketch->rooms[room];
    return table_choose(&chooser->settings, name, chooser->seed, value) ||
           table_choose(&chooser->style, name, chooser->seed, value) ||
           table_choose(&sketch->sky, name, chooser->seed, value) ||
           table_choose(&sketch->theme, name, chooser->seed, value) ||
           table_choose(&sketch->common_settings, name, chooser->seed, value);
}

struct expansion sketch_expand(struct sketch *sketch, int room, struct span text) {
    struct expansion line;
    struct span unread[MAX_NESTING] = {text};
    int length = 0;
    for (int level = 0; level >= 0;) {
        struct span *rest = &unread[level];
        if (rest->length == 0) {
            level--;
        } else if (length == (int)sizeof line.text - 1 || level == MAX_NESTING - 1) {
            sketch_note_fault(sketch, room, "there is no end to", text);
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
            if (choose_value(sketch, room, name, &unread[level + 1])) {
                level++;
            } else {
                sketch_note_fault(sketch, room, "nothing gives a value to", name);
            }
        }
    }
    line.text[length] = '\0';
    return line;
}

struct spec sketch_spec(struct sketch *sketch, int room, const char *name, fixed z) {
    const struct dressed_room *chooser = &sketch->rooms[room];
    struct spec spec = {0};
    struct span wanted = span_of(name), text = {0};
    /* Each glyph that it is like fills in what is still missing. */
    for (int level = 0; wanted.length > 0; level++) {
        if (level == MAX_NESTING ||
            !(table_choose(&chooser->legend, wanted, chooser->seed, &text) ||
              table_choose(&sketch->common_legend, wanted, chooser->seed, &text))) {
            sketch_note_fault(sketch, room, "no legend explains", wanted);
            break;
        }
        struct span rest = text;
        bool is_like =
            span_is(span_take_word(&rest, "="), "like") && span_take_character(&rest, '=');
        wanted = is_like ? span_take_word(&rest, "") : span_of("");
        struct expansion line = sketch_expand(sketch, room, is_like ? rest : text);
        struct spec own = {0};
        if (!spec_read(&sketch->pool, &own, span_of(line.text), room)) {
            sketch_note_fault(sketch, room, "cannot read", span_of(line.text));
        }
        spec_overlay(&spec, &own, ~spec.given);
    }
    spec_raise(&spec, z);
    return spec;
}

struct spec sketch_random_spec(struct sketch *sketch, int room, const char *name, fixed z) {
    uint32_t seed = sketch->rooms[room].seed;
    sketch->rooms[room].seed = random_next(&sketch->random);
    struct spec spec = sketch_spec(sketch, room, name, z);
    sketch->rooms[room].seed = seed;
    return spec;
}

void sketch_measure_from_entrance(struct sketch *sketch, int room) {
    sketch->queue[0] = sketch->rooms[room].entrance;
    drawing_measure_walks(&sketch->drawing, room, sketch->queue, 1, sketch->steps);
}

void sketch_measure_from_doorways(struct sketch *sketch, int room) {
    int count = 0;
    for (int at = 0; at < DRAWING_CELLS; at++) {
        if (sketch->drawing.cells[at].is_kept_clear && sketch->drawing.cells[at].room == room) {
            sketch->queue[count++] = at;
        }
    }
    drawing_measure_walks(&sketch->drawing, room, sketch->queue, count, sketch->steps);
}

int sketch_shuffle_cells(struct sketch *sketch, int room) {
    int count = 0;
    for (int at = 0; at < DRAWING_CELLS; at++) {
        if (!drawing_is_empty(&sketch->drawing, at) && sketch->drawing.cells[at].room == room) {
            int other = random_between(&sketch->random, 0, count);
            sketch->queue[count++] = sketch->queue[other];
            sketch->queue[other] = at;
        }
    }
    return count;
}
