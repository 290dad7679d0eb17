#include "sprite.h"

#include "paint/maths.h"
#include "raytrace.h"

#include <err.h>

enum {
    GRID = 3, /* of rays through each texel */
    SAMPLES = GRID * GRID,
    KINDS = 3, /* of paint in a ramp: lit, flat and glowing */
};

static struct ray ray_through(const struct camera *camera, double x, double y) {
    struct vec aside = vec(x - camera->axis_x, camera->axis_y - y, camera->focal);
    if (camera->focal > 0) {
        return (struct ray){vec(0, 0, 0), vec_unit(aside), camera->distance / camera->focal};
    }
    double texel = 1 / camera->zoom;
    return (struct ray){vec(aside.x * texel, aside.y * texel, -200), vec(0, 0, 1), texel};
}

/* The ramp that most rays see, in their mean shade: smooth inside a colour and crisp between two.
 * Lights get extra votes, so that small ones survive. */
static struct paint sample_texel(const struct model *model, const struct camera *camera, int x,
                                 int y) {
    struct {
        int count;
        double votes, shade, height;
    } tallies[KINDS * RAMP_COUNT] = {0};
    int best = KINDS;
    for (int i = 0; i < SAMPLES; i++) {
        int down = i / GRID;
        struct paint seen = trace_ray(
            model, ray_through(camera, x + (i % GRID + 0.5) / GRID, y + (down + 0.5) / GRID));
        int kind = KINDS * (int)seen.ramp + seen.is_flat + seen.glows;
        tallies[kind].count++;
        tallies[kind].votes += seen.is_flat ? 1.7 : 1;
        tallies[kind].shade += seen.shade;
        tallies[kind].height += seen.height;
        best = seen.ramp != CLEAR && tallies[kind].votes > tallies[best].votes ? kind : best;
    }
    if (2 * tallies[CLEAR].count > SAMPLES) {
        return paint(CLEAR, 0, 0);
    }
    return (struct paint){(enum ramp)(best / KINDS), tallies[best].shade / tallies[best].count,
                          tallies[best].height / tallies[best].count, best % KINDS > 0,
                          best % KINDS > 1};
}

/* Adds a dark line round the model, and a fainter one wherever a part hides another. */
static struct paint outlined(const struct canvas *frame, int x, int y) {
    static const int steps[4][2] = {{0, -1}, {-1, 0}, {1, 0}, {0, 1}};
    struct paint own = *canvas_at(frame, x, y);
    for (int i = 0; i < 4 && !own.is_flat; i++) {
        const struct paint *other = canvas_at(frame, x + steps[i][0], y + steps[i][1]);
        const struct paint *opposite = canvas_at(frame, x - steps[i][0], y - steps[i][1]);
        if (other->ramp == CLEAR || other->is_flat) {
            continue;
        }
        if (own.ramp == CLEAR) {
            return paint(other->ramp, 1, 0);
        }
        double slope = opposite->ramp == CLEAR ? 0 : clamp(own.height - opposite->height, 0, 12);
        if (other->height - own.height > 3.5 + 2 * slope) {
            own.shade = own.shade * 0.72 - 0.6;
            break;
        }
    }
    return own;
}

/* Only the bottom edge may cut a sprite off. */
static bool is_cut_off(const struct canvas *frame) {
    for (int y = 0; y < frame->height; y++) {
        for (int x = 0; x < frame->width; x++) {
            if ((x == 0 || y == 0 || x == frame->width - 2) &&
                canvas_at(frame, x, y)->ramp != CLEAR && !canvas_at(frame, x, y)->is_flat) {
                return true;
            }
        }
    }
    return false;
}

void sprite_draw(struct canvas *sheet, int column, int row, const struct model *model,
                 const struct camera *camera) {
    /* A spare row and column keep the outline from wrapping round. */
    struct canvas frame = canvas_create(camera->width + 1, camera->height + 1);
    for (int y = 0; y < camera->height; y++) {
        for (int x = 0; x < camera->width; x++) {
            *canvas_at(&frame, x, y) = sample_texel(model, camera, x, y);
        }
    }
    for (int y = 0; y < camera->height; y++) {
        for (int x = 0; x < camera->width; x++) {
            *canvas_at(sheet, column * camera->width + x, row * camera->height + y) =
                outlined(&frame, x, y);
        }
    }
    if (is_cut_off(&frame)) {
        warnx("frame %d of row %d does not fit in %dx%d", column, row, camera->width,
              camera->height);
    }
    canvas_destroy(&frame);
}
