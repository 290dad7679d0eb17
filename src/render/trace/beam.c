#include "render/trace/beam.h"

#include "render/surfaces/decal.h"
#include "render/surfaces/sky.h"

static struct patch_site site_of(const struct tracer *tracer, const struct beam *beam) {
    return (struct patch_site){tracer->patches, tracer->bundle, beam->layers, beam->lanes,
                               beam->rays};
}

static bool tell_observer(const struct tracer *tracer, const struct beam *beam, enum span_role role,
                          const struct window *window) {
    if (tracer->observer != NULL) {
        tracer->observer->on_span(tracer->observer->context, beam->rays->at, role,
                                  window_extent(window));
    }
    return tracer->observer != NULL;
}

struct edge beam_project(const struct tracer *tracer, const struct beam *beam,
                         const struct hit *hits, fixed z) {
    struct edge edge = {{0}};
    fixed height = z - frame_camera(tracer->frame)->z;
    for (int lane = beam->lanes.first; lane < beam->lanes.end; lane++) {
        edge.rows[lane] = (int16_t)frame_project(tracer->frame, hits[lane].scale, height);
    }
    return edge;
}

static void add_flat(const struct tracer *tracer, const struct beam *beam,
                     const struct window *window, struct flat_surface surface,
                     enum span_role role) {
    if (!tell_observer(tracer, beam, role, window)) {
        struct patch_site site = site_of(tracer, beam);
        patch_add_flat(&site, window, surface);
    }
}

void beam_pass_floor(const struct tracer *tracer, struct beam *beam, const struct hit *hits) {
    if (beam->room.floor.z < frame_camera(tracer->frame)->z) {
        struct window floor =
            window_cut_below(&beam->window, beam_project(tracer, beam, hits, beam->room.floor.z));
        add_flat(tracer, beam, &floor, beam->room.floor, SPAN_FLOOR);
    }
}

void beam_pass_ceiling(const struct tracer *tracer, struct beam *beam, const struct hit *hits) {
    if (!room_has_sky(&beam->room) && beam->room.ceiling.z > frame_camera(tracer->frame)->z) {
        struct window ceiling =
            window_cut_above(&beam->window, beam_project(tracer, beam, hits, beam->room.ceiling.z));
        add_flat(tracer, beam, &ceiling, beam->room.ceiling, SPAN_CEILING);
    }
}

/* The beam's window as it is at the billboard's depth, in the lanes that pass that depth now. */
static struct window window_at(const struct tracer *tracer, const struct beam *beam,
                               const struct hit *hits, const struct billboard *billboard) {
    const struct frame *frame = tracer->frame;
    fixed eye = frame_camera(frame)->z;
    struct window window = beam->window;
    for (int lane = beam->lanes.first; lane < beam->lanes.end; lane++) {
        if (billboard->depth < beam->sprites_done_to[lane] ||
            billboard->depth >= hits[lane].depth) {
            window.bottom.rows[lane] = 0;
        }
    }
    window_cut_below(&window,
                     edge_level(frame_project(frame, billboard->scale, beam->room.floor.z - eye)));
    window_cut_above(
        &window, edge_level(frame_project(frame, billboard->scale, beam->room.ceiling.z - eye)));
    return window;
}

void beam_pass_sprites(const struct tracer *tracer, struct beam *beam, const struct hit *hits) {
    if (beam->next_billboard == tracer->billboard_count) {
        return;
    }
    fixed nearest = int_min(hits[beam->lanes.first].depth, hits[beam->lanes.end - 1].depth);
    fixed farthest = int_max(hits[beam->lanes.first].depth, hits[beam->lanes.end - 1].depth);
    struct patch_site site = site_of(tracer, beam);
    site.layers |= IN_XRAY_LAYER; /* or sprites before a wall would turn ghostly with it */
    for (int i = beam->next_billboard; i < tracer->billboard_count; i++) {
        int index = tracer->billboards[i];
        const struct billboard *billboard = &tracer->frame->billboards[index];
        if (billboard->depth >= farthest) {
            break;
        }
        if (billboard->depth < nearest) {
            beam->next_billboard = i + 1;
        }
        struct window window = window_at(tracer, beam, hits, billboard);
        tracer->billboards_drawn[index] |=
            billboard_add(&site, tracer->frame, billboard, window, tracer->column);
    }
    for (int lane = beam->lanes.first; lane < beam->lanes.end; lane++) {
        beam->sprites_done_to[lane] = int_min(hits[lane].depth, farthest);
    }
}

static void add_decals(const struct tracer *tracer, const struct beam *beam,
                       const struct window *wall, const struct face *face, const struct hit *hits) {
    for (int i = 0; i < tracer->decal_count && !face->is_pane; i++) {
        const struct placed_decal *decal = &tracer->frame->decals[tracer->decals[i]];
        if (decal->plane.position != face->plane.position ||
            decal->plane.direction != face->plane.direction) {
            continue;
        }
        struct patch_site site = site_of(tracer, beam);
        site.lanes = decal_find_lanes(decal, site.lanes, hits);
        if (site.lanes.first < site.lanes.end) {
            struct window window = *wall;
            struct face decorated = *face;
            decorated.decal = decal;
            window_keep_lanes(&window, site.lanes);
            window_cut_above(&window, beam_project(tracer, beam, hits, decal->top_z));
            window_cut_below(&window, beam_project(tracer, beam, hits, decal->bottom_z));
            patch_add_grate(&site, &window, &decorated, hits);
        }
    }
}

void beam_add_wall(const struct tracer *tracer, const struct beam *beam,
                   const struct window *window, const struct face *face, const struct hit *hits) {
    if (!tell_observer(tracer, beam, SPAN_WALL, window)) {
        struct patch_site site = site_of(tracer, beam);
        add_decals(tracer, beam, window, face, hits);
        patch_add_wall(&site, window, face, hits);
    }
}

void beam_add_grate(const struct tracer *tracer, const struct beam *beam,
                    const struct window *window, const struct face *face, const struct hit *hits,
                    layer_set layers) {
    if (!tell_observer(tracer, beam, SPAN_GRATE, window)) {
        struct patch_site site = site_of(tracer, beam);
        site.layers = layers;
        patch_add_grate(&site, window, face, hits);
    }
}

void beam_end(const struct tracer *tracer, struct beam *beam) {
    struct hit endless[LANES];
    for (int lane = 0; lane < LANES; lane++) {
        endless[lane].depth = HIT_MAX_DEPTH;
    }
    beam_pass_sprites(tracer, beam, endless);
    int horizon = int_clamp(tracer->frame->horizon_half_rows >> 1, 0, INT16_MAX);
    struct window floor = window_cut_below(&beam->window, edge_level(horizon));
    add_flat(tracer, beam, &floor, beam->room.floor, SPAN_FLOOR);
    if (!room_has_sky(&beam->room)) {
        add_flat(tracer, beam, &beam->window, beam->room.ceiling, SPAN_CEILING);
    } else if (!tell_observer(tracer, beam, SPAN_SKY, &beam->window)) {
        struct patch_site site = site_of(tracer, beam);
        sky_add(&site, tracer->frame, beam->window);
    }
}
