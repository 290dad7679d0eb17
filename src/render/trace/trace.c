#include "render/trace/trace.h"

#include "render/trace/pane.h"

enum {
    SHALLOW_FORKS = 8 /* so few that the stack they take is not worth saving */
};

static void walk(const struct tracer *tracer, struct beam *beam);

static const struct cell_kind *kind_of(const struct tracer *tracer, int cell) {
    return world_kind(tracer->frame->scene->world, cell);
}

static void measure(const struct tracer *tracer, const struct beam *beam, struct plane plane,
                    struct hit *hits) {
    int first = beam->lanes.first;
    tracer->frame->scene->caster->measure(&tracer->frame->view, plane, beam->rays + first,
                                          hits + first, beam->lanes.end - first);
}

/* Moves the lanes before `end` into a beam of their own. False if they see nothing more. */
static bool split(struct beam *beam, int end, struct beam *left) {
    *left = *beam;
    left->lanes.end = beam->lanes.first = end;
    window_keep_lanes(&left->window, left->lanes);
    window_keep_lanes(&beam->window, beam->lanes);
    return window_is_open(&left->window);
}

/* Gives a copy of a beam its own rays, so that it can go through other rows of the same columns. */
static void copy_rays(struct beam *copy, struct ray rays[LANES]) {
    for (int lane = copy->lanes.first; lane < copy->lanes.end; lane++) {
        rays[lane] = copy->rays[lane];
    }
    copy->rays = rays;
}

static void walk_copy(const struct tracer *tracer, struct beam copy) {
    if (window_is_open(&copy.window)) {
        struct ray rays[LANES];
        copy_rays(&copy, rays);
        walk(tracer, &copy);
    }
}

/* Takes the rows below height `z` out of the beam's window, and returns them. */
static struct window rise_over(const struct tracer *tracer, struct beam *beam,
                               const struct hit *hits, fixed z) {
    if (z > frame_camera(tracer->frame)->z) {
        beam->clearance = int_max(beam->clearance, z);
    }
    return window_cut_below(&beam->window, beam_project(tracer, beam, hits, z));
}

static void pass_room(const struct tracer *tracer, struct beam *beam, const struct hit *hits) {
    beam_pass_sprites(tracer, beam, hits);
    beam_pass_floor(tracer, beam, hits);
    beam_pass_ceiling(tracer, beam, hits);
}

static bool can_xray(const struct tracer *tracer, const struct beam *beam) {
    return tracer->frame->scene->xray && beam->layers == IN_PLAIN_LAYER;
}

/* A wall or leaf fills the room, or under the sky stands `top_z` high. Returns the beam that would
 * go on through it. */
static struct beam stop_at(const struct tracer *tracer, struct beam *beam, const struct hit *hits,
                           fixed top_z) {
    pass_room(tracer, beam, hits);
    struct beam behind = *beam;
    if (room_has_sky(&beam->room)) {
        behind.window = rise_over(tracer, beam, hits, top_z);
    }
    return behind;
}

/* False if nothing is left of the beam, here and below. */
static bool meet_solid(const struct tracer *tracer, struct beam *beam, const struct face *face,
                       const struct hit *hits, fixed top_z) {
    struct beam behind = stop_at(tracer, beam, hits, top_z);
    beam_add_wall(tracer, beam, &behind.window, face, hits);
    if (can_xray(tracer, beam)) {
        behind.layers = IN_XRAY_LAYER;
        behind.is_inside_wall = true;
        room_light_evenly(&behind.room); /* a wall has no samples inside it */
        walk_copy(tracer, behind);
    }
    return room_has_sky(&beam->room);
}

/* What lies behind shows in both layers, and so in full through the holes, and half elsewhere. */
static bool xray_door_with_holes(const struct tracer *tracer, struct beam *beam,
                                 const struct face *face, const struct hit *hits, fixed top_z) {
    struct beam behind = stop_at(tracer, beam, hits, top_z);
    beam_add_grate(tracer, beam, &behind.window, face, hits, IN_PLAIN_LAYER);
    behind.layers = IN_BOTH_LAYERS;
    walk_copy(tracer, behind);
    return room_has_sky(&beam->room);
}

static bool meet_pane(const struct tracer *tracer, struct beam *beam, const struct pane *pane,
                      const struct hit *hits) {
    struct face face = room_face(&beam->room, pane->plane, pane->texture);
    face.slide = pane->slide;
    face.base_z = pane->base_z;
    face.is_pane = true;
    if (pane->kind == PANE_SOLID) {
        return meet_solid(tracer, beam, &face, hits, pane->top_z);
    }
    if (pane->kind == PANE_DOOR_WITH_HOLES && can_xray(tracer, beam)) {
        return xray_door_with_holes(tracer, beam, &face, hits, pane->top_z);
    }
    pass_room(tracer, beam, hits);
    struct window bars = beam->window;
    window_cut_above(&bars, beam_project(tracer, beam, hits, pane->top_z));
    beam_add_grate(tracer, beam, &bars, &face, hits, beam->layers | IN_XRAY_LAYER);
    return true;
}

/* Lanes that hit the first pane meet it; the others try the rest. */
static bool meet_panes(const struct tracer *tracer, struct beam *beam, const struct pane *panes,
                       int count) {
    if (count == 0) {
        return true;
    }
    struct hit hits[LANES];
    measure(tracer, beam, panes->plane, hits);
    bool is_hit = pane_is_hit(panes, &hits[beam->lanes.first]);
    for (int lane = beam->lanes.first + 1; lane < beam->lanes.end; lane++) {
        if (pane_is_hit(panes, &hits[lane]) != is_hit) {
            struct beam left;
            if (split(beam, lane, &left) && meet_panes(tracer, &left, panes, count)) {
                walk(tracer, &left);
            }
            is_hit = !is_hit;
        }
    }
    return is_hit ? meet_pane(tracer, beam, panes, hits)
                  : meet_panes(tracer, beam, panes + 1, count - 1);
}

static bool look_inside_cell(const struct tracer *tracer, struct beam *beam) {
    if (!cell_has_panes(tracer->frame->scene->world, beam->cell)) {
        return true;
    }
    struct crossing at = beam->rays[beam->lanes.first].at;
    struct pane panes[MAX_CELL_PANES];
    int count = panes_in_cell(tracer->frame, at.x, at.y, panes);
    return meet_panes(tracer, beam, panes, count);
}

static bool meet_wall(const struct tracer *tracer, struct beam *beam, const struct cell_kind *left,
                      struct plane line, const struct hit *hits) {
    const struct cell_kind *wall = kind_of(tracer, beam->cell);
    bool is_jamb = left->shape == CELL_DOOR && left->axis != direction_axis(line.direction);
    struct face face =
        room_face(&beam->room, line, is_jamb ? left->jamb : wall->faces[line.direction]);
    face.base_z = is_jamb ? left->floor_z : -frame_scroll(tracer->frame, wall->scroll[AXIS_Y]);
    face.slide = is_jamb ? 0
                         : frame_scroll(tracer->frame, plane_rightwards(line, 0) == 0
                                                           ? wall->scroll[AXIS_X]
                                                           : -wall->scroll[AXIS_X]);
    bool goes_on = meet_solid(tracer, beam, &face, hits, wall->top_z);
    beam->room = room_above(tracer->frame, wall);
    return goes_on;
}

static void pass_lintel(const struct tracer *tracer, struct beam *beam, const struct face *face,
                        const struct hit *hits, fixed ceiling_z) {
    struct window lintel =
        window_cut_above(&beam->window, beam_project(tracer, beam, hits, ceiling_z));
    beam_add_wall(tracer, beam, &lintel, face, hits);
}

static bool go_under_roof(const struct tracer *tracer, struct beam *beam, const struct face *edge,
                          const struct hit *hits) {
    beam->room = room_inside(tracer->frame, kind_of(tracer, beam->cell));
    pass_lintel(tracer, beam, edge, hits, beam->room.ceiling.z);
    return look_inside_cell(tracer, beam);
}

/* From under the sky a roof parts the beam in two: one part recurses and the other carries on.
 * Deep down it is the smaller that recurses, as in quicksort. Each level then halves the pixels,
 * so no number of roofs can exhaust the stack. */
static bool fork_at_roof(const struct tracer *tracer, struct beam *beam, const struct face *edge,
                         const struct hit *hits) {
    const struct cell_kind *kind = kind_of(tracer, beam->cell);
    struct beam over = *beam;
    beam->window = rise_over(tracer, &over, hits, kind->roof_z);
    over.room = room_above(tracer->frame, kind);
    if (++over.forks <= SHALLOW_FORKS || window_area(&over.window) <= window_area(&beam->window)) {
        walk_copy(tracer, over);
        return go_under_roof(tracer, beam, edge, hits);
    }
    struct ray rays[LANES];
    copy_rays(beam, rays);
    if (go_under_roof(tracer, beam, edge, hits)) {
        walk(tracer, beam);
    }
    *beam = over;
    return true;
}

static bool enter_room(const struct tracer *tracer, struct beam *beam, struct plane line,
                       const struct hit *hits) {
    const struct cell_kind *kind = kind_of(tracer, beam->cell);
    bool stays_above = beam->room.is_rooftop && !cell_kind_has_sky(kind);
    struct room next =
        stays_above ? room_above(tracer->frame, kind) : room_inside(tracer->frame, kind);
    struct face riser = room_face(&beam->room, line, kind->side);
    beam->is_inside_wall = false;
    /* The side of a floor or ceiling that has moved takes its texture along. */
    const struct cell_kind *first =
        &tracer->frame->scene->world->level->kinds[cell_kind_id(beam->cell)];

    /* A floor or ceiling that carries on is left for later, and becomes one patch, not two. */
    beam_pass_sprites(tracer, beam, hits);
    if (tracer->observer != NULL || !flat_surface_equals(next.floor, beam->room.floor)) {
        beam_pass_floor(tracer, beam, hits);
    }
    if (tracer->observer != NULL || !flat_surface_equals(next.ceiling, beam->room.ceiling)) {
        beam_pass_ceiling(tracer, beam, hits);
    }
    if (next.floor.z > beam->room.floor.z) {
        struct window step = rise_over(tracer, beam, hits, next.floor.z);
        riser.base_z = kind->floor_z - first->floor_z;
        beam_add_wall(tracer, beam, &step, &riser, hits);
    }
    if (next.ceiling.z < beam->room.ceiling.z) {
        riser.base_z = kind->top_z - first->top_z;
        if (room_has_sky(&beam->room)) {
            return fork_at_roof(tracer, beam, &riser, hits);
        }
        pass_lintel(tracer, beam, &riser, hits, next.ceiling.z);
    }
    beam->room = next;
    return stays_above || look_inside_cell(tracer, beam);
}

static bool change_room(const struct tracer *tracer, struct beam *beam) {
    struct crossing at = beam->rays[beam->lanes.first].at;
    const struct cell_kind *left = kind_of(tracer, at.from);
    if (at.from != beam->cell) { /* it has flown over lower cells */
        bool is_built_on = left->shape == CELL_WALL || !cell_kind_has_sky(left);
        beam->room =
            is_built_on ? room_above(tracer->frame, left) : room_inside(tracer->frame, left);
    }
    struct plane line = crossing_line(at);
    struct hit hits[LANES];
    measure(tracer, beam, line, hits);
    if (tracer->observer != NULL) {
        tracer->observer->on_crossing(tracer->observer->context, at, &hits[beam->lanes.first]);
    }
    beam->cell = at.cell;
    if (at.cell == GRID_EDGE) {
        beam_end(tracer, beam);
        return false;
    }
    if (kind_of(tracer, at.cell)->shape == CELL_WALL) {
        return beam->is_inside_wall || meet_wall(tracer, beam, left, line, hits);
    }
    return enter_room(tracer, beam, line, hits);
}

/* The least depth at which a ray of the beam leaves the run of equal cells that it is in. */
static fixed find_end_of_run(const struct frame *frame, const struct beam *beam) {
    fixed end = HIT_MAX_DEPTH;
    for (int lane = beam->lanes.first; lane < beam->lanes.end; lane++) {
        struct ray ray = beam->rays[lane];
        struct hit hit;
        frame->scene->caster->advance(&frame->view, (struct skip){beam->cell, SKIP_NO_HEIGHT},
                                      &ray);
        frame->scene->caster->measure(&frame->view, crossing_line(ray.at), &ray, &hit, 1);
        end = int_min(end, hit.depth);
    }
    return end;
}

/* Moves all the rays to the cells where they hit `plane`, if that is within their run. */
static bool jump_along_run(const struct world *world, struct beam *beam, struct plane plane,
                           const struct hit *hits, fixed end) {
    bool is_x = direction_axis(plane.direction) == AXIS_X;
    struct crossing places[LANES];
    for (int lane = beam->lanes.first; lane < beam->lanes.end; lane++) {
        struct crossing *at = &places[lane];
        *at = beam->rays[lane].at;
        at->x = fixed_floor(is_x ? plane.position : hits[lane].lateral);
        at->y = fixed_floor(is_x ? hits[lane].lateral : plane.position);
        if (hits[lane].depth >= end || (int)world_cell(world, at->x, at->y) != beam->cell) {
            return false;
        }
    }
    for (int lane = beam->lanes.first; lane < beam->lanes.end; lane++) {
        beam->rays[lane].at = places[lane];
    }
    return true;
}

/* Equal grates behind one another are planes a tile apart. Going from plane to plane keeps the beam
 * whole, where going from cell to cell would soon split it into single rays. */
static bool pass_ranks_of_grates(const struct tracer *tracer, struct beam *beam) {
    struct crossing at = beam->rays[beam->lanes.first].at;
    struct pane panes[MAX_CELL_PANES];
    panes_in_cell(tracer->frame, at.x, at.y, panes);
    fixed end = find_end_of_run(tracer->frame, beam);
    for (int rank = 0; window_is_open(&beam->window); rank++) {
        struct hit hits[LANES];
        measure(tracer, beam, panes->plane, hits);
        if (!jump_along_run(tracer->frame->scene->world, beam, panes->plane, hits, end)) {
            return rank > 0 || look_inside_cell(tracer, beam);
        }
        meet_pane(tracer, beam, panes, hits);
        panes->plane.position += direction_sign(at.direction) * FIXED_ONE;
    }
    return false;
}

/* Deals with the grid line that all the beam's rays have just crossed. False if they stop. */
static bool cross(const struct tracer *tracer, struct beam *beam) {
    const struct crossing *at = &beam->rays[beam->lanes.first].at;
    if (at->cell != beam->cell || at->from != beam->cell || beam->room.is_rooftop ||
        beam->is_inside_wall || tracer->observer != NULL) {
        return change_room(tracer, beam);
    }
    const struct cell_kind *kind = kind_of(tracer, beam->cell);
    bool is_next_rank = kind->shape == CELL_GRATE && kind->axis == direction_axis(at->direction);
    return is_next_rank ? pass_ranks_of_grates(tracer, beam) : look_inside_cell(tracer, beam);
}

static bool is_same_crossing(struct crossing a, struct crossing b) {
    return a.x == b.x && a.y == b.y && a.cell == b.cell && a.direction == b.direction;
}

/* Two cells along one line look the same, unless something stands inside them. */
static bool cross_alike(const struct world *world, struct crossing a, struct crossing b) {
    return is_same_crossing(a, b) ||
           (a.cell == b.cell && a.from == b.from && a.direction == b.direction &&
            crossing_line(a).position == crossing_line(b).position &&
            !cell_has_panes(world, a.cell));
}

/* Nothing changes within a run of equal cells, nor while rising over lower ones under the sky. */
static struct skip choose_skip(const struct tracer *tracer, const struct beam *beam) {
    if (tracer->observer != NULL || cell_has_panes(tracer->frame->scene->world, beam->cell)) {
        return (struct skip){SKIP_NO_CELL, SKIP_NO_HEIGHT};
    }
    bool flies = room_has_sky(&beam->room) && !beam->is_inside_wall;
    return (struct skip){beam->cell, flies ? beam->clearance : SKIP_NO_HEIGHT};
}

/* Two rays that reach the same side of the same cell are less than a tile apart all the way. No
 * cell fits between them, so the rays there need no casting. */
static void advance_between(const struct frame *frame, struct skip skip, struct ray *first,
                            struct ray *last) {
    if (is_same_crossing(first->at, last->at)) {
        for (struct ray *ray = first + 1; ray < last; ray++) {
            ray->at = first->at;
        }
    } else if (last - first > 1) {
        struct ray *middle = first + (last - first) / 2;
        frame->scene->caster->advance(&frame->view, skip, middle);
        advance_between(frame, skip, first, middle);
        advance_between(frame, skip, middle, last);
    }
}

/* True if all the rays made the very same crossing. */
static bool advance(const struct tracer *tracer, const struct beam *beam) {
    const struct frame *frame = tracer->frame;
    struct skip skip = choose_skip(tracer, beam);
    struct ray *first = &beam->rays[beam->lanes.first];
    struct ray *last = &beam->rays[beam->lanes.end - 1];
    frame->scene->caster->advance(&frame->view, skip, first);
    if (last != first) {
        frame->scene->caster->advance(&frame->view, skip, last);
    }
    advance_between(frame, skip, first, last);
    return is_same_crossing(first->at, last->at);
}

/* Each run of rays that crossed alike goes its own way. The last one stays in `beam`. */
static void split_where_rays_differ(const struct tracer *tracer, struct beam *beam) {
    const struct ray *rays = beam->rays;
    for (int lane = beam->lanes.first + 1; lane < beam->lanes.end; lane++) {
        struct beam left;
        if (!cross_alike(tracer->frame->scene->world, rays[lane - 1].at, rays[lane].at) &&
            split(beam, lane, &left) && cross(tracer, &left)) {
            walk(tracer, &left);
        }
    }
}

static void walk(const struct tracer *tracer, struct beam *beam) {
    while (window_is_open(&beam->window)) {
        if (!advance(tracer, beam)) {
            split_where_rays_differ(tracer, beam);
        }
        if (!cross(tracer, beam)) {
            return;
        }
    }
}

/* A camera on a wall's very face, or posed inside one, looks out as from a plain room. */
static struct room room_of_camera(const struct tracer *tracer, const struct cell_kind *kind) {
    struct room room = room_inside(tracer->frame, kind);
    fixed eye = frame_camera(tracer->frame)->z;
    room.floor.z = int_min(room.floor.z, eye - 1);
    room.ceiling.z = int_max(room.ceiling.z, eye + 1);
    return room;
}

void trace_bundle(const struct tracer *tracer, int lane_count, struct rows rows) {
    const struct frame *frame = tracer->frame;
    struct ray rays[LANES];
    frame->scene->caster->aim(&frame->view, tracer->column, rays, lane_count);
    int cell = (int)*grid_cell(&frame->view.grid, rays->at.x, rays->at.y);
    const struct cell_kind *kind = kind_of(tracer, cell);
    struct lanes lanes = {0, lane_count};
    struct beam beam = {
        .rays = rays,
        .lanes = lanes,
        .window = window_make(lanes, rows),
        .room = room_of_camera(tracer, kind),
        .cell = cell,
        .layers = IN_PLAIN_LAYER,
        .clearance = SKIP_NO_HEIGHT,
    };
    if (look_inside_cell(tracer, &beam)) {
        walk(tracer, &beam);
    }
}
