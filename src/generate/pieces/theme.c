#include "generate/pieces/theme.h"

#include "generate/pieces/values.h"

enum {
    STYLES_PER_FLOOR = 3,
};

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
static const struct embedded_file *file_for_depth(uint32_t seed, int depth) {
    struct random random = {seed};
    int place = (depth - 1) % theme_file_count;
    for (int last = theme_file_count - 1; last > 0; last--) {
        int other = random_between(&random, 0, last);
        place = place == last ? other : place == other ? last : place;
    }
    return &theme_files[place];
}

void theme_choose(struct floor_plan *plan) {
    plan->theme_file = file_for_depth(plan->seed, plan->depth);
    read_table(plan, 0, &plan->theme, section_head(plan->theme_file));
    read_table(plan, 0, &plan->sky, theme_section(plan, "[sky]", any_number(plan)));
    plan->first_style = any_number(plan);
    read_table(plan, 0, &plan->common_settings, section_head(common_piece_files));
    read_table(plan, 0, &plan->common_legend, section_find(common_piece_files, "[legend]", 0));
}

void theme_style_room(struct floor_plan *plan, int room, const struct embedded_file *piece) {
    struct planned_room *styled = &plan->rooms[room];
    styled->piece = piece;
    styled->seed = random_next(&plan->random);
    styled->style.count = 0;
    read_table(plan, room, &styled->settings, piece ? section_head(piece) : span_of(""));
    read_table(plan, room, &styled->legend,
               piece ? section_find(piece, "[legend]", 0) : span_of(""));
    styled->is_outdoors =
        floor_plan_part(plan, room) == PART_YARD || room_value_is(plan, room, "$outdoors", "yes");
    /* Never its parent's, so that every doorway leads somewhere that looks different. */
    int parent_style = room > 0 ? plan->rooms[plan->graph.rooms[room].parent].style_number : 0;
    styled->style_number =
        (parent_style + random_between(&plan->random, 1, STYLES_PER_FLOOR - 1)) % STYLES_PER_FLOOR;
    read_table(plan, room, &styled->style,
               theme_section(plan, styled->is_outdoors ? "[outdoors]" : "[indoors]",
                             plan->first_style + styled->style_number));
}
