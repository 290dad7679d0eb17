#include "ui/draw/plan.h"
#include "ui/draw/text.h"
#include "ui/lab/picked_ray.h"

enum {
    TILES_DOWN = 8,    /* before zooming */
    MOST_TILES = 48,   /* across or down, which bounds the cost */
    SMALLEST_TILE = 3, /* pixels */
    FAN_RAYS = 33,
    COLOUR_SOLID = 0x46566c,
    COLOUR_FAN = 0x686444,
};

/* Looks ahead of the eye, but slides along to keep the picked crossing in view. */
static struct plan frame_plan(const struct lab_screen *screen, const struct picked_ray *ray) {
    struct rect box = screen->left;
    int side = int_min(box.width, box.height);
    int tile = (side << (screen->lab->zoom + LAB_MOST_ZOOM)) / (TILES_DOWN << LAB_MOST_ZOOM);
    tile = int_max(tile, int_max(SMALLEST_TILE, int_max(box.width, box.height) / MOST_TILES));

    const struct camera *camera = &ray->projection.camera;
    const struct inspected_step *step = &ray->steps[ray->picked];
    fixed reach_x = FIXED(box.width * 3 / 8, tile);
    fixed reach_y = FIXED(box.height * 3 / 8, tile);
    fixed x = camera->x + fixed_mul(angle_dx(camera->heading), reach_x);
    fixed y = camera->y + fixed_mul(angle_dy(camera->heading), reach_y);
    return (struct plan){screen->canvas, box, int_clamp(x, step->x - reach_x, step->x + reach_x),
                         int_clamp(y, step->y - reach_y, step->y + reach_y), tile};
}

static void draw_grid(const struct plan *plan, const struct world *world) {
    struct rect cells = plan_visible_cells(plan);
    canvas_fill(plan->canvas, plan->box, COLOUR_SHADOW);
    for (int y = cells.y; y < cells.y + cells.height; y++) {
        for (int x = cells.x; x < cells.x + cells.width; x++) {
            if (world_kind_at(world, x, y)->shape == CELL_WALL) {
                plan_tint(plan, plan_cell_box(plan, x, y), COLOUR_SOLID, OVERLAY_OPAQUE);
            }
            plan_draw_cell(plan, world, x, y);
        }
    }
    int pen = (plan->canvas->unit + 1) / 2;
    int opacity = plan->tile > 2 * SMALLEST_TILE ? OVERLAY_OPAQUE / 2 : 0;
    for (int i = 0; i < int_max(cells.width, cells.height); i++) {
        struct rect cell = plan_cell_box(plan, cells.x + i, cells.y + i);
        plan_tint(plan, (struct rect){cell.x, plan->box.y, pen, plan->box.height}, COLOUR_SHADOW,
                  opacity);
        plan_tint(plan, (struct rect){plan->box.x, cell.y, plan->box.width, pen}, COLOUR_SHADOW,
                  opacity);
    }
}

static struct plan_point locate_step(const struct plan *plan, const struct inspected_step *step) {
    return plan_locate(plan, step->x, step->y);
}

static void draw_fan(const struct lab_screen *screen, const struct plan *plan,
                     struct plan_point eye) {
    struct inspected_step *steps = screen->buffers->steps[1];
    int rays = int_clamp(plan->box.width / 8, 2, FAN_RAYS);
    for (int i = 0; i < rays; i++) {
        int column = i * (screen->right.width - 1) / (rays - 1);
        int count = scene_inspect_column(&screen->scene, screen->right.width, screen->right.height,
                                         column, steps, LAB_MAX_STEPS);
        if (count > 0) {
            plan_line(plan, eye, locate_step(plan, &steps[count - 1]), (plan->canvas->unit + 2) / 3,
                      COLOUR_FAN);
        }
    }
}

/* The plane lies one tile ahead, and is as wide as the picture is at that depth. */
static void draw_camera(const struct plan *plan, const struct projection *projection,
                        struct plan_point eye) {
    const struct camera *camera = &projection->camera;
    fixed dx = angle_dx(camera->heading), dy = angle_dy(camera->heading);
    fixed half = fixed_div(projection->width * FIXED_HALF, projection->focal);
    fixed x = camera->x + dx, y = camera->y + dy;
    fixed plane_x = fixed_mul(-dy, half), plane_y = fixed_mul(dx, half);
    int pen = plan->canvas->unit;
    plan_line(plan, eye, plan_locate(plan, x, y), pen, COLOUR_TEXT);
    plan_line(plan, plan_locate(plan, x - plane_x, y - plane_y),
              plan_locate(plan, x + plane_x, y + plane_y), pen, COLOUR_COOL);
}

static void draw_crossings(const struct plan *plan, const struct picked_ray *ray,
                           struct plan_point eye) {
    const struct inspected_step *picked = &ray->steps[ray->picked];
    int pen = plan->canvas->unit;
    int dot = int_clamp(plan->tile / 5, 1, 4 * pen);
    plan_line(plan, eye, locate_step(plan, &ray->steps[ray->count - 1]), (pen + 1) / 2,
              COLOUR_ACCENT);
    plan_line(plan, eye, locate_step(plan, picked), (3 * pen) / 2, COLOUR_ACCENT);
    for (int i = 0; i < ray->count; i++) {
        const struct inspected_step *step = &ray->steps[i];
        if (i == ray->picked) {
            plan_dot(plan, locate_step(plan, step), dot + 2 * pen, COLOUR_TEXT);
        }
        plan_dot(plan, locate_step(plan, step), i <= ray->picked ? dot : (dot + 1) / 2,
                 crossing_colour(step->direction));
    }
    plan_dot(plan, eye, dot + pen, COLOUR_TEXT);
}

static void draw_legend(const struct lab_screen *screen) {
    const struct canvas *canvas = screen->canvas;
    int width = text_width(canvas, FONT_BODY,
                           "heading"
                           "plane"
                           "ray") +
                2 * canvas->em;
    struct rect line = lab_pane_plate(screen, screen->left, width, 1);
    text_append(canvas, &line, COLOUR_TEXT, "heading");
    text_append(canvas, &line, COLOUR_COOL, "plane");
    text_append(canvas, &line, COLOUR_ACCENT, "ray");
}

void lab_ray_draw_plan(const struct lab_screen *screen, const struct picked_ray *ray) {
    struct plan plan = frame_plan(screen, ray);
    struct plan_point eye = plan_locate(&plan, ray->projection.camera.x, ray->projection.camera.y);
    draw_grid(&plan, screen->scene.world);
    for (int i = 0; i <= ray->picked; i++) {
        plan_tint(&plan, plan_cell_box(&plan, ray->steps[i].cell_x, ray->steps[i].cell_y),
                  COLOUR_ACCENT, i == ray->picked ? OVERLAY_OPAQUE * 3 / 8 : OVERLAY_OPAQUE / 8);
    }
    draw_fan(screen, &plan, eye);
    draw_camera(&plan, &ray->projection, eye);
    draw_crossings(&plan, ray, eye);
    draw_legend(screen);
}
