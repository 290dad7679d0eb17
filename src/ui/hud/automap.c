#include "ui/hud/automap.h"

#include "ui/draw/plan.h"
#include "ui/draw/text.h"
#include "ui/hud/map_marks.h"
#include "ui/menu/menu.h"

#include <stdio.h>

enum {
    MOST_TILES_ACROSS = 72,
    MOST_TILES_DOWN = 30,
    /* In pixels: at the usual zoom, and at any. */
    SMALLEST_USUAL_TILE = 3,
    SMALLEST_TILE = 2,
    OPACITY_BACKDROP = 216,
};

/* Returns a bit for each kind of feature among them. */
static unsigned draw_seen_cells(const struct plan *plan, const struct game *game) {
    struct rect cells = plan_visible_cells(plan);
    unsigned features = 0;
    for (int y = cells.y; y < cells.y + cells.height; y++) {
        for (int x = cells.x; x < cells.x + cells.width; x++) {
            if (!game_has_seen(game, x, y)) {
                continue;
            }
            plan_draw_cell(plan, &game->world, x, y);
            enum map_feature feature = game_feature_at(game, x, y);
            if (feature != FEATURE_NONE) {
                map_mark_draw(plan, plan_cell_box(plan, x, y), feature);
                features |= 1U << feature;
            }
        }
    }
    return features;
}

static void draw_key(const struct plan *plan, int x, int y, enum key key) {
    const struct canvas *canvas = plan->canvas;
    struct plan_point centre =
        plan_locate(plan, fixed_from_int(x) + FIXED_HALF, fixed_from_int(y) + FIXED_HALF);
    if (canvas->labels) {
        plan_dot(plan, centre, 2, key_colour(key));
        return;
    }
    struct rect box = {centre.x - canvas->line, centre.y - canvas->line, 2 * canvas->line,
                       2 * canvas->line};
    canvas_icon(canvas, box_intersect(box, plan->box), key_icon(key), key_colour(key));
}

/* The keys that have been seen and are still wanted. */
static void draw_keys(const struct plan *plan, const struct game *game) {
    for (int i = 0; i < game->entity_count; i++) {
        const struct entity *entity = &game->entities[i];
        enum key key = entity->def->contents.key;
        if (entity_is_pickup(entity) && key != KEY_COLOUR_NONE &&
            !game->player.inventory.has_key[key] &&
            game_has_seen(game, entity->cell_x, entity->cell_y)) {
            draw_key(plan, entity->cell_x, entity->cell_y, key);
        }
    }
}

static struct plan_point beside_player(const struct plan *plan, const struct pose *pose,
                                       angle bearing, fixed distance) {
    angle heading = pose->heading + bearing;
    return plan_locate(plan, pose->x + fixed_mul(angle_dx(heading), distance),
                       pose->y + fixed_mul(angle_dy(heading), distance));
}

/* It is `size` pixels across at every zoom. */
static void draw_arrow(const struct plan *plan, const struct pose *pose, int size) {
    fixed tiles = FIXED(size, plan->tile);
    struct plan_point tip = beside_player(plan, pose, 0, tiles * 7 / 10);
    struct plan_point notch = beside_player(plan, pose, ANGLE_HALF_TURN, tiles / 5);
    int pen = int_max(1, size / 6);
    for (int side = -1; side <= 1; side += 2) {
        struct plan_point barb =
            beside_player(plan, pose, ANGLE_DEGREES(140 * side), tiles * 6 / 10);
        plan_line(plan, tip, barb, pen, COLOUR_ACCENT);
        plan_line(plan, barb, notch, pen, COLOUR_ACCENT);
    }
    plan_line(plan, tip, notch, pen, COLOUR_ACCENT);
}

void automap_draw_heading(const struct canvas *canvas, struct rect *space, const struct game *game,
                          const struct automap_view *map) {
    const struct tally *tally = &game->tally;
    char time[MENU_TEXT_BYTES];
    menu_format_time(time, tally->ticks / TICKS_PER_SECOND);
    struct rect line = box_cut_top(space, canvas_space(canvas, 15));
    canvas_plate(canvas, line, OPACITY_PANEL);
    line = box_inset(line, canvas->em, 0);
    char figures[LABEL_MAX_BYTES];
    snprintf(figures, sizeof figures, "Kills %d/%d   Secrets %d/%d   %s", tally->kills,
             tally->enemies, tally->secrets_found, tally->secrets, time);
    text_draw(canvas, box_cut_right(&line, text_width(canvas, FONT_BODY, figures)),
              body_style(COLOUR_MUTED, ALIGN_RIGHT), figures);
    box_cut_right(&line, canvas->em);
    text_draw(canvas, line, body_style(COLOUR_ACCENT, ALIGN_LEFT), game->world.level->name);
    if (!map->hides_briefing) {
        const char *briefing = game->world.level->briefing;
        struct rect box = box_cut_top(space, caption_height(canvas, space->width, briefing));
        canvas_plate(canvas, box, OPACITY_PANEL);
        paragraph_draw(canvas, box_inset(box, canvas->em, 0), body_style(COLOUR_TEXT, ALIGN_CENTRE),
                       briefing);
    }
    box_cut_top(space, canvas_space(canvas, 3));
}

void automap_draw_footer(const struct canvas *canvas, struct rect *space, unsigned features,
                         const char *help) {
    struct rect box = box_cut_bottom(space, caption_height(canvas, space->width, help));
    box.width = int_min(box.width, help ? text_width(canvas, FONT_BODY, help) + 2 * canvas->em : 0);
    caption_draw(canvas, &box, COLOUR_MUTED, OPACITY_PANEL, help);
    map_legend_draw(canvas, space, features);
}

unsigned automap_draw(const struct canvas *canvas, const struct game *game, const struct pose *pose,
                      const struct automap_view *map) {
    struct rect frame = canvas->frame;
    int usual = int_max(int_max(frame.width / MOST_TILES_ACROSS, frame.height / MOST_TILES_DOWN),
                        SMALLEST_USUAL_TILE);
    int tile = int_max(usual * automap_zoom_percent(map->zoom) / 100, SMALLEST_TILE);
    struct plan plan = {canvas, frame, map->is_panned ? map->x : pose->x,
                        map->is_panned ? map->y : pose->y, tile};
    canvas_tint(canvas, frame, COLOUR_SHADOW, OPACITY_BACKDROP);
    unsigned features = draw_seen_cells(&plan, game);
    draw_keys(&plan, game);
    draw_arrow(&plan, pose, usual);
    return features;
}
