#include "ui/hud/automap.h"

#include "ui/draw/plan.h"
#include "ui/draw/text.h"
#include "ui/menu/menu.h"

enum {
    MOST_TILES_ACROSS = 72,
    MOST_TILES_DOWN = 30,
    SMALLEST_TILE = 3, /* pixels */
    OPACITY_BACKDROP = 216,
};

static void draw_seen_cells(const struct plan *plan, const struct game *game) {
    struct rect cells = plan_visible_cells(plan);
    for (int y = cells.y; y < cells.y + cells.height; y++) {
        for (int x = cells.x; x < cells.x + cells.width; x++) {
            if (game_has_seen(game, x, y)) {
                plan_draw_cell(plan, &game->world, x, y);
            }
        }
    }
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
    canvas_icon(canvas, box_intersect(box, plan->box), ICON_KEY, key_colour(key));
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

static void draw_arrow(const struct plan *plan, const struct pose *pose) {
    struct plan_point tip = beside_player(plan, pose, 0, FIXED(7, 10));
    struct plan_point notch = beside_player(plan, pose, ANGLE_HALF_TURN, FIXED(1, 5));
    int pen = int_max(1, plan->tile / 6);
    for (int side = -1; side <= 1; side += 2) {
        struct plan_point barb = beside_player(plan, pose, ANGLE_DEGREES(140 * side), FIXED(6, 10));
        plan_line(plan, tip, barb, pen, COLOUR_ACCENT);
        plan_line(plan, barb, notch, pen, COLOUR_ACCENT);
    }
    plan_line(plan, tip, notch, pen, COLOUR_ACCENT);
}

static void draw_heading(const struct canvas *canvas, struct rect *space, const struct game *game) {
    const struct tally *tally = &game->tally;
    char time[MENU_TEXT_BYTES];
    menu_format_time(time, tally->ticks / TICKS_PER_SECOND);
    struct rect line = box_cut_top(space, canvas_space(canvas, 15));
    canvas_plate(canvas, line, OPACITY_PANEL);
    line = box_inset(line, canvas->em, 0);
    struct rect figures = box_cut_right(&line, line.width * 3 / 5);
    text_draw(canvas, line, body_style(COLOUR_ACCENT, ALIGN_LEFT), game->world.level->name);
    text_format(canvas, figures, body_style(COLOUR_MUTED, ALIGN_RIGHT),
                "Kills %d/%d   Secrets %d/%d   %s", tally->kills, tally->enemies,
                tally->secrets_found, tally->secrets, time);
    box_cut_top(space, canvas_space(canvas, 3));
}

void automap_draw(const struct canvas *canvas, struct rect *space, const struct game *game,
                  const struct pose *pose) {
    struct rect frame = canvas->frame;
    int tile = int_max(frame.width / MOST_TILES_ACROSS, frame.height / MOST_TILES_DOWN);
    struct plan plan = {canvas, frame, pose->x, pose->y, int_max(tile, SMALLEST_TILE)};
    canvas_tint(canvas, frame, COLOUR_SHADOW, OPACITY_BACKDROP);
    draw_seen_cells(&plan, game);
    draw_keys(&plan, game);
    draw_arrow(&plan, pose);
    draw_heading(canvas, space, game);
}
