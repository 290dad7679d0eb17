#include "editor/draw/parts.h"

#include "ui/draw/plan.h"

#include <stdlib.h>

#define NEAREST FIXED(1, 8)
#define JUST_ABOVE FIXED(1, 16)

enum {
    MARK_REACH = 16 /* cells */
};

struct marker {
    const struct editor *editor;
    const struct world *world;
    struct projection projection;
    struct plan clip; /* for its lines, which are cut to the frame */
};

/* As the camera has it: x to the right, y ahead and z up. */
static struct point3 seen(const struct marker *marker, struct point3 at) {
    const struct camera *camera = &marker->projection.camera;
    fixed dx = at.x - camera->x, dy = at.y - camera->y;
    fixed along_x = angle_dx(camera->heading), along_y = angle_dy(camera->heading);
    return (struct point3){fixed_mul(dy, along_x) - fixed_mul(dx, along_y),
                           fixed_mul(dx, along_x) + fixed_mul(dy, along_y), at.z - camera->z};
}

static struct plan_point on_screen(const struct marker *marker, struct point3 point) {
    const struct projection *projection = &marker->projection;
    int64_t focal = projection->focal;
    return (struct plan_point){
        projection->width / 2 + (int)(focal * point.x / point.y >> FIXED_BITS),
        (projection->horizon >> SUBPIXEL_BITS) - (int)(focal * point.z / point.y >> FIXED_BITS)};
}

static struct point3 pulled_ahead(struct point3 point, struct point3 other) {
    if (point.y >= NEAREST) {
        return point;
    }
    fixed share = fixed_div(NEAREST - point.y, other.y - point.y);
    return (struct point3){fixed_lerp(point.x, other.x, share), NEAREST,
                           fixed_lerp(point.z, other.z, share)};
}

static void draw_line(const struct marker *marker, struct point3 from, struct point3 to,
                      uint32_t rgb) {
    from = seen(marker, from);
    to = seen(marker, to);
    if (from.y >= NEAREST || to.y >= NEAREST) {
        plan_line(&marker->clip, on_screen(marker, pulled_ahead(from, to)),
                  on_screen(marker, pulled_ahead(to, from)), marker->clip.canvas->unit, rgb);
    }
}

static void draw_loop(const struct marker *marker, const struct point3 *corners, int count,
                      uint32_t rgb) {
    for (int i = 0; i < count; i++) {
        draw_line(marker, corners[i], corners[(i + 1) % count], rgb);
    }
}

static void draw_flat(const struct marker *marker, struct rect area, fixed z, uint32_t rgb) {
    fixed left = fixed_from_int(area.x), right = fixed_from_int(area.x + area.width);
    fixed top = fixed_from_int(area.y), bottom = fixed_from_int(area.y + area.height);
    const struct point3 corners[] = {
        {left, top, z}, {right, top, z}, {right, bottom, z}, {left, bottom, z}};
    draw_loop(marker, corners, 4, rgb);
}

static struct point3 middle_of(int x, int y, fixed z) {
    return (struct point3){fixed_from_int(x) + FIXED_HALF, fixed_from_int(y) + FIXED_HALF, z};
}

static void draw_face(const struct marker *marker, const struct target *target, uint32_t rgb) {
    int dx = direction_dx(target->face), dy = direction_dy(target->face);
    const struct cell_kind *kind = world_kind_at(marker->world, target->x, target->y);
    const struct cell_kind *front = world_kind_at(marker->world, target->x + dx, target->y + dy);
    bool is_leaf = target->surface == AIMED_WALL && kind->shape != CELL_WALL;
    fixed low = is_leaf                           ? kind->floor_z
                : target->surface == AIMED_LINTEL ? kind->top_z
                                                  : front->floor_z;
    fixed high = is_leaf                         ? kind->top_z
                 : target->surface == AIMED_STEP ? kind->floor_z
                 : cell_kind_has_sky(front)      ? kind->roof_z
                                                 : front->top_z;
    struct point3 middle = middle_of(target->x, target->y, 0);
    fixed x = middle.x + (is_leaf ? 0 : dx * FIXED_HALF), across_x = dy * FIXED_HALF;
    fixed y = middle.y + (is_leaf ? 0 : dy * FIXED_HALF), across_y = dx * FIXED_HALF;
    const struct point3 corners[] = {{x - across_x, y - across_y, low},
                                     {x + across_x, y + across_y, low},
                                     {x + across_x, y + across_y, high},
                                     {x - across_x, y - across_y, high}};
    draw_loop(marker, corners, 4, rgb);
}

static fixed height_of(const struct marker *marker, const struct target *target) {
    const struct cell_kind *kind = world_kind_at(marker->world, target->x, target->y);
    if (target->surface == AIMED_WALL && target->has_face) {
        return world_kind_at(marker->world, target->x + direction_dx(target->face),
                             target->y + direction_dy(target->face))
            ->floor_z;
    }
    return kind->shape == CELL_WALL || target->surface == AIMED_CEILING ? kind->top_z
           : target->surface == AIMED_LINTEL                            ? kind->roof_z
                                                                        : kind->floor_z;
}

static void draw_target(const struct marker *marker, const struct target *target, uint32_t rgb) {
    if (target->has_face && area_size(target->area) == 1) {
        draw_face(marker, target, rgb);
    } else {
        draw_flat(marker, target->area, height_of(marker, target), rgb);
    }
}

static bool is_in_sight(const struct marker *marker, struct point3 at) {
    const struct camera *camera = &marker->projection.camera;
    struct point3 point = seen(marker, at);
    return point.y > FIXED_HALF && point.y < fixed_from_int(MARK_REACH) &&
           abs(point.x) < fixed_from_int(MARK_REACH) &&
           sight_is_clear(marker->world, (struct point3){camera->x, camera->y, camera->z}, at);
}

static struct point3 on_floor(const struct marker *marker, int x, int y) {
    return middle_of(x, y, world_kind_at(marker->world, x, y)->floor_z + JUST_ABOVE);
}

static void draw_arrow(const struct marker *marker, int x, int y, angle heading, uint32_t rgb) {
    struct point3 at = on_floor(marker, x, y);
    fixed dx = angle_dx(heading) * 3 / 8, dy = angle_dy(heading) * 3 / 8;
    const struct point3 corners[] = {{at.x + dx, at.y + dy, at.z},
                                     {at.x - dx - dy * 2 / 3, at.y - dy + dx * 2 / 3, at.z},
                                     {at.x - dx + dy * 2 / 3, at.y - dy - dx * 2 / 3, at.z}};
    if (is_in_sight(marker, at)) {
        draw_loop(marker, corners, 3, rgb);
    }
}

/* A light with nothing to show for it but its glow. */
static void draw_lights(const struct marker *marker) {
    const struct level *level = marker->world->level;
    for (const struct placed_light *light = level->lights;
         light < level->lights + level->light_count; light++) {
        struct point3 at = light_source_of(marker->world, light).at;
        if (light->mount == MOUNT_AIR && is_in_sight(marker, at)) {
            plan_dot(&marker->clip, on_screen(marker, seen(marker, at)),
                     marker->clip.canvas->em + 1,
                     colour_mix(light->glow.rgb, 0xffffff, FIXED(1, 4)));
        }
    }
}

static void draw_findings(const struct marker *marker) {
    const struct findings *findings = &marker->editor->findings;
    for (int i = findings->count - 1; i >= 0; i--) { /* so that errors lie on top */
        const struct finding *finding = &findings->items[i];
        struct point3 at = on_floor(marker, finding->x, finding->y);
        if (finding->has_cell && is_in_sight(marker, at)) {
            draw_flat(marker, (struct rect){finding->x, finding->y, 1, 1}, at.z,
                      finding_colour(finding));
        }
    }
}

static void draw_crosshair(const struct canvas *canvas) {
    int unit = canvas->unit, arm = canvas->labels != NULL ? 0 : 3 * unit;
    int x = canvas->frame.width / 2 - unit / 2, y = canvas->frame.height / 2 - unit / 2;
    canvas_fill(canvas, (struct rect){x - arm, y, 2 * arm + unit, unit}, COLOUR_TEXT);
    canvas_fill(canvas, (struct rect){x, y - arm, unit, 2 * arm + unit}, COLOUR_TEXT);
}

void marks_draw(const struct canvas *canvas, const struct editor *editor,
                const struct camera *camera) {
    const struct level *level = editor->preview.level;
    struct marker marker = {editor,
                            &editor->preview.world,
                            projection_make(camera, canvas->frame.width, canvas->frame.height),
                            {.canvas = canvas, .box = canvas->frame}};
    draw_lights(&marker);
    draw_findings(&marker);
    draw_arrow(&marker, level->start_x, level->start_y, level->start_facing * ANGLE_QUARTER_TURN,
               COLOUR_START);
    if (editor->is_linking) {
        draw_target(&marker, &editor->link_source, COLOUR_LINK);
    }
    draw_target(&marker, &editor->aim, COLOUR_AIM);
    if (editor->selecting != SELECTING_NOTHING) {
        struct target selection = editor_target(editor);
        draw_target(&marker, &selection, COLOUR_SELECTED);
    }
    if (editor->is_pasting) {
        draw_flat(&marker, paste_area(editor), height_of(&marker, &editor->aim), COLOUR_SELECTED);
    }
    draw_crosshair(canvas);
}
