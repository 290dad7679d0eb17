#include "editor/draw/parts.h"

#include "ui/draw/plan.h"
#include "ui/draw/text.h"

#include <stdlib.h>

enum {
    COLOUR_BEYOND = 0x06080c,
    COLOUR_OUTSIDE = 0x10151c,
    COLOUR_GRID = 0x1c2430,
    COLOUR_WALL_EDGE = 0xd8e0ec,
    COLOUR_PLAIN_DOOR = 0x58d0c8,
    LEAST_PICTURED_TILE = 12, /* pixels */
    MAX_LINK_LINES = 256,
};

struct overhead {
    const struct editor *editor;
    const struct world *world;
    struct plan plan;
    int pen;
    bool is_detailed;
};

static struct rect area_box(const struct overhead *view, struct rect area) {
    struct rect corner = plan_cell_box(&view->plan, area.x, area.y);
    return (struct rect){corner.x, corner.y, area.width * corner.width, area.height * corner.width};
}

static struct plan_point middle_of(const struct overhead *view, int x, int y) {
    return plan_locate(&view->plan, fixed_from_int(x) + FIXED_HALF, fixed_from_int(y) + FIXED_HALF);
}

static void fill(const struct overhead *view, struct rect box, uint32_t rgb) {
    plan_tint(&view->plan, box, rgb, OVERLAY_OPAQUE);
}

static struct rect edge_of(struct rect box, enum direction side, int pen) {
    return side == NORTH   ? box_cut_top(&box, pen)
           : side == EAST  ? box_cut_right(&box, pen)
           : side == SOUTH ? box_cut_bottom(&box, pen)
                           : box_cut_left(&box, pen);
}

static void outline(const struct overhead *view, struct rect box, int pen, uint32_t rgb) {
    for (enum direction side = NORTH; side < DIRECTION_COUNT; side++) {
        fill(view, edge_of(box, side, pen), rgb);
    }
}

static void draw_texture(const struct overhead *view, struct rect box, texture_id id) {
    const struct texture *texture = view->editor->preview.textures.animations[id].textures;
    fill(view, box, texel_to_rgb(texture->mipmaps[texture->log2_size][0].texels[0]));
    if (view->is_detailed) {
        int level = int_max(texture->log2_size - int_log2(view->plan.tile), 0);
        overlay_add_picture(view->plan.canvas->overlay, box, &texture->mipmaps[level][0]);
    }
}

static void draw_wall(const struct overhead *view, struct rect box, int x, int y) {
    const struct cell_kind *kind = world_kind_at(view->world, x, y);
    uint32_t rgb = cell_kind_can_open(kind) ? COLOUR_ACCENT : COLOUR_WALL_EDGE;
    draw_texture(view, box, kind->faces[NORTH]);
    plan_tint(&view->plan, box, rgb, view->is_detailed ? 48 : 96);
    for (enum direction side = NORTH; view->is_detailed && side < DIRECTION_COUNT; side++) {
        if (!is_solid(world_kind_at(view->world, x + direction_dx(side), y + direction_dy(side)))) {
            fill(view, edge_of(box, side, 2 * view->pen), rgb);
        }
    }
}

/* Floors are darker than walls, and the lower the darker. A step's edge is on the higher side. */
static void draw_floor(const struct overhead *view, struct rect box, int x, int y) {
    const struct cell_kind *kind = world_kind_at(view->world, x, y);
    draw_texture(view, box, kind->floor);
    plan_tint(&view->plan, box, COLOUR_SHADOW,
              int_clamp(150 - fixed_mul(kind->floor_z, 48), 40, 216));
    for (enum direction side = NORTH; view->is_detailed && side < DIRECTION_COUNT; side++) {
        const struct cell_kind *next =
            world_kind_at(view->world, x + direction_dx(side), y + direction_dy(side));
        if (!is_solid(next) && next->floor_z < kind->floor_z) {
            fill(view, edge_of(box, side, view->pen), COLOUR_MUTED);
        } else if (side == NORTH || side == WEST) {
            plan_tint(&view->plan, edge_of(box, side, 1), COLOUR_SHADOW, 128);
        }
    }
    if (kind->shape != CELL_OPEN) {
        int margin = view->plan.tile / 3;
        fill(view, kind->axis == AXIS_X ? box_inset(box, margin, 0) : box_inset(box, 0, margin),
             kind->shape == CELL_GRATE      ? COLOUR_FAINT
             : kind->key == KEY_COLOUR_NONE ? COLOUR_PLAIN_DOOR
                                            : key_colour(kind->key));
    } else if (kind->is_exit || kind->is_lift || kind->trigger != EVENT_NONE ||
               kind->teleport != TAG_NONE) {
        plan_tint(&view->plan, box,
                  kind->is_exit   ? COLOUR_GOOD
                  : kind->is_lift ? COLOUR_COOL
                                  : COLOUR_LINK,
                  kind->is_exit ? 176 : 80);
    }
}

/* It goes on past the map, which grows to take in whatever is built there. */
static void draw_grid(const struct overhead *view) {
    struct rect all = area_box(view, plan_visible_cells(&view->plan));
    for (int x = all.x; x < all.x + all.width; x += view->plan.tile) {
        fill(view, (struct rect){x, all.y, 1, all.height}, COLOUR_GRID);
    }
    for (int y = all.y; y < all.y + all.height; y += view->plan.tile) {
        fill(view, (struct rect){all.x, y, all.width, 1}, COLOUR_GRID);
    }
}

static void draw_cells(const struct overhead *view) {
    struct rect map = {0, 0, view->world->grid.width, view->world->grid.height};
    struct rect cells = box_intersect(plan_visible_cells(&view->plan), map);
    fill(view, view->plan.box, COLOUR_BEYOND);
    fill(view, area_box(view, map), COLOUR_OUTSIDE);
    if (view->is_detailed) {
        draw_grid(view);
    }
    for (int i = 0; i < area_size(cells); i++) {
        int x = area_x(cells, i), y = area_y(cells, i);
        const struct cell_kind *kind = world_kind_at(view->world, x, y);
        if (kind->shape != CELL_OUTSIDE) {
            (is_solid(kind) ? draw_wall : draw_floor)(view, plan_cell_box(&view->plan, x, y), x, y);
        }
    }
}

static void draw_pointer(const struct overhead *view, struct plan_point at, angle heading,
                         uint32_t rgb) {
    int length = int_max(view->plan.tile / 2, 2);
    struct plan_point tip = {at.x + fixed_mul(angle_dx(heading), length * 2) / 2,
                             at.y + fixed_mul(angle_dy(heading), length * 2) / 2};
    plan_line(&view->plan, at, tip, view->pen, rgb);
}

static void draw_thing(const struct overhead *view, const struct placed_thing *thing) {
    static const uint32_t colours[] = {
        [ROLE_SCENERY] = COLOUR_MUTED, [ROLE_PICKUP] = COLOUR_GOOD, [ROLE_ENEMY] = COLOUR_DANGER};
    const struct thing_def *def = thing->def;
    struct plan_point middle = middle_of(view, thing->x, thing->y);
    uint32_t rgb =
        def->contents.key != KEY_COLOUR_NONE ? key_colour(def->contents.key) : colours[def->role];
    plan_dot(&view->plan, middle, int_max(view->plan.tile / (view->is_detailed ? 3 : 2), 1), rgb);
    if (view->is_detailed) {
        const struct sprite_sheet *sheet = &view->editor->preview.textures.sheets[def->base.sheet];
        struct rect box = plan_cell_box(&view->plan, thing->x, thing->y);
        struct image image = sheet_frame_image((struct sheet_frame){.sheet = sheet}, 0);
        overlay_add_picture(view->plan.canvas->overlay, picture_box(box, image.width, image.height),
                            &image);
    }
    if (def->role == ROLE_ENEMY && view->plan.tile > 3) {
        draw_pointer(view, middle, ANGLE_DEGREES(thing->facing_degrees), rgb);
    }
}

static void draw_lines_to_tag(const struct overhead *view, int x, int y, tag_id tag) {
    const struct level *level = view->world->level;
    const struct cell_list *cells = &level->sectors[tag].cells;
    for (int i = 0; i < int_min(cells->count, 1); i++) {
        plan_line(&view->plan, middle_of(view, x, y),
                  middle_of(view, cells->at[i].x, cells->at[i].y), view->pen, COLOUR_LINK);
    }
    for (int i = 0, left = MAX_LINK_LINES; i < level->thing_count && left > 0; i++) {
        if (level->things[i].tag == tag) {
            plan_line(&view->plan, middle_of(view, x, y),
                      middle_of(view, level->things[i].x, level->things[i].y), view->pen,
                      COLOUR_LINK);
            left--;
        }
    }
}

/* From the cell under the cursor to all that it works. */
static void draw_links(const struct overhead *view, int x, int y) {
    const struct level *level = view->world->level;
    const struct cell_kind *kind = world_kind_at(view->world, x, y);
    int control = level_find_control(level, x, y);
    event_id id = control >= 0 ? level->controls[control].event : kind->trigger;
    for (int i = 0; id == EVENT_NONE && i < level->thing_count; i++) {
        id = level->things[i].x == x && level->things[i].y == y ? level->things[i].event : id;
    }
    const struct event *event = &level->events[id];
    for (int i = 0; i < event->action_count; i++) {
        if (level->actions[event->first_action + i].tag != TAG_NONE) {
            draw_lines_to_tag(view, x, y, level->actions[event->first_action + i].tag);
        }
    }
    if (kind->teleport != TAG_NONE) {
        draw_lines_to_tag(view, x, y, kind->teleport);
    }
}

static void draw_contents(const struct overhead *view) {
    const struct level *level = view->world->level;
    int tile = view->plan.tile;
    for (const struct placed_light *light = level->lights;
         light < level->lights + level->light_count && tile > 3; light++) {
        if (light->mount == MOUNT_AIR || light->mount == MOUNT_CEILING) {
            plan_dot(&view->plan, middle_of(view, light->x, light->y), tile / 4,
                     colour_mix(light->glow.rgb, 0xffffff, FIXED(1, 4)));
        }
    }
    for (int i = 0; i < level->thing_count; i++) {
        draw_thing(view, &level->things[i]);
    }
    for (int i = 0; i < level->control_count; i++) {
        plan_dot(&view->plan, middle_of(view, level->controls[i].x, level->controls[i].y),
                 int_max(tile / 3, 1), COLOUR_LINK);
    }
    struct plan_point start = middle_of(view, level->start_x, level->start_y);
    plan_dot(&view->plan, start, int_max(tile / 3, 1), COLOUR_START);
    draw_pointer(view, start, level->start_facing * ANGLE_QUARTER_TURN, COLOUR_START);
}

static void draw_marks(const struct overhead *view) {
    const struct editor *editor = view->editor;
    const struct findings *findings = &editor->findings;
    for (int i = findings->count - 1; i >= 0; i--) { /* so that errors lie on top */
        const struct finding *finding = &findings->items[i];
        if (finding->has_cell) {
            struct rect box = plan_cell_box(&view->plan, finding->x, finding->y);
            outline(view, box_inset(box, -view->pen, -view->pen), 2 * view->pen,
                    finding_colour(finding));
        }
    }
    if (editor->is_linking) {
        const struct target *source = &editor->link_source;
        outline(view, area_box(view, source->area), view->pen, COLOUR_LINK);
        plan_line(&view->plan, middle_of(view, source->x, source->y),
                  middle_of(view, editor->aim.x, editor->aim.y), view->pen, COLOUR_LINK);
    }
    if (editor->selecting != SELECTING_NOTHING) {
        struct rect box = area_box(view, editor_target(editor).area);
        plan_tint(&view->plan, box, COLOUR_SELECTED, 56);
        outline(view, box, view->pen, COLOUR_SELECTED);
    }
    if (editor->is_pasting) {
        outline(view, area_box(view, paste_area(editor)), view->pen, COLOUR_SELECTED);
    }
    const struct camera *camera = &editor->viewpoint.camera;
    struct plan_point eye = plan_locate(&view->plan, camera->x, camera->y);
    plan_dot(&view->plan, eye, int_max(view->plan.tile / 4, 2 * view->pen), COLOUR_COOL);
    draw_pointer(view, eye, camera->heading, COLOUR_COOL);
    outline(view, box_inset(area_box(view, editor->aim.area), -view->pen, -view->pen),
            view->is_detailed ? 2 * view->pen : view->pen, COLOUR_AIM);
}

static bool is_level_with(const struct overhead *view, const struct cell_kind *kind, int x, int y) {
    const struct cell_kind *other = world_kind_at(view->world, x, y);
    return !is_solid(other) && other->floor_z == kind->floor_z;
}

/* ".25" fits where "0.25" does not. Part of a number would mislead, so it is whole or left out. */
static void draw_height(const struct canvas *canvas, struct rect box, fixed z) {
    char digits[16], text[24];
    snprintf(digits, sizeof digits, "%.4g", (double)abs(z) / FIXED_ONE);
    snprintf(text, sizeof text, "%s%s", z < 0 ? "-" : "", digits + (digits[0] == '0'));
    if (text_width(canvas, FONT_BODY, text) <= box.width) {
        text_draw(canvas, box, body_style(COLOUR_TEXT, ALIGN_CENTRE), text);
    }
}

/* Each patch of floor has its height in its north-west corner. */
static void draw_heights(const struct overhead *view) {
    const struct canvas *canvas = view->plan.canvas;
    struct rect cells = plan_visible_cells(&view->plan);
    for (int i = 0; i < area_size(cells); i++) {
        int x = area_x(cells, i), y = area_y(cells, i);
        const struct cell_kind *kind = world_kind_at(view->world, x, y);
        if (!is_solid(kind) && kind->floor_z != 0 && !is_level_with(view, kind, x - 1, y) &&
            !is_level_with(view, kind, x, y - 1)) {
            draw_height(canvas, plan_cell_box(&view->plan, x, y), kind->floor_z);
        }
    }
}

/* The map stands still where it fits, and otherwise scrolls no further than it must. */
static fixed centre_for(int cursor, int map_side, int shown_cells) {
    fixed at = fixed_from_int(cursor) + FIXED_HALF, reach = fixed_from_int(shown_cells) / 4;
    return int_clamp(fixed_from_int(map_side) / 2, at - reach, at + reach);
}

void overhead_draw(const struct canvas *canvas, struct rect box, const struct editor *editor) {
    static const int halves[] = {1, 2, 4, 6, 8, 12}; /* of a line of text, by zoom */
    const struct world *world = &editor->preview.world;
    int tile = canvas->line * halves[editor->zoom - MIN_ZOOM] / 2;
    struct overhead view = {
        editor,
        world,
        {canvas, box, centre_for(editor->aim.x, world->grid.width, box.width / tile),
         centre_for(editor->aim.y, world->grid.height, box.height / tile), tile},
        int_clamp(tile / 16, 1, canvas->unit),
        tile >= LEAST_PICTURED_TILE};
    draw_cells(&view);
    if (canvas->labels == NULL && tile >= 2 * canvas->line) {
        draw_heights(&view);
    }
    draw_contents(&view);
    draw_links(&view, editor->aim.x, editor->aim.y);
    draw_marks(&view);
}

void overhead_draw_small(const struct canvas *canvas, struct rect box,
                         const struct editor *editor) {
    const struct camera *camera = &editor->viewpoint.camera;
    struct overhead view = {editor,
                            &editor->preview.world,
                            {canvas, box, camera->x, camera->y, int_max(box.width / 16, 1)},
                            .pen = (canvas->unit + 1) / 2};
    draw_cells(&view);
    draw_contents(&view);
    draw_marks(&view);
    canvas_outline(canvas, box, view.pen, COLOUR_RULE);
}
