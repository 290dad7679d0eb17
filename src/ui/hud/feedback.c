#include "ui/hud/feedback.h"

enum {
    GLOW_SHARE = 15, /* of the frame's shorter side */
    GLOW_BANDS = 8,
    GLOW_OPACITY = 176,
};

int crosshair_radius(const struct projection *projection, fixed spread) {
    return fixed_floor(fixed_mul(projection->focal, spread) + FIXED_HALF);
}

static int pen_width(const struct canvas *canvas) {
    return 1 + canvas->frame.height / 400;
}

/* The point `radius` pixels from the frame's middle, with a bearing of 0 straight up. */
static struct rect point_at(const struct canvas *canvas, angle bearing, int radius) {
    return (struct rect){
        .x = canvas->frame.width / 2 + fixed_floor(angle_dx(bearing) * radius + FIXED_HALF),
        .y = canvas->frame.height / 2 + fixed_floor(angle_dy(bearing) * radius + FIXED_HALF)};
}

static void join(const struct canvas *canvas, struct rect from, struct rect to, int thickness,
                 uint32_t rgb) {
    overlay_add_line(canvas->overlay, from.x, from.y, to.x, to.y, thickness, rgb);
}

static void draw_hit_marker(const struct canvas *canvas, fixed strength) {
    int size = int_max(2, canvas->frame.height / 48);
    for (enum direction corner = 0; corner < DIRECTION_COUNT; corner++) {
        angle bearing = corner * ANGLE_QUARTER_TURN + ANGLE_QUARTER_TURN / 2;
        join(canvas, point_at(canvas, bearing, size),
             point_at(canvas, bearing, size + fixed_mul(size, strength)), pen_width(canvas),
             COLOUR_ACCENT);
    }
}

void crosshair_draw(const struct canvas *canvas, const struct projection *projection,
                    const struct appearance *appearance) {
    int pen = pen_width(canvas);
    int length = int_max(1, canvas->frame.height / 60);
    int gap = int_max(crosshair_radius(projection, appearance->spread), 2 * pen);
    int x = (canvas->frame.width - pen + 1) / 2;
    int y = (canvas->frame.height - pen + 1) / 2;
    const struct rect arms[DIRECTION_COUNT] = {{x, y + pen - gap - length, pen, length},
                                               {x + gap, y, length, pen},
                                               {x, y + gap, pen, length},
                                               {x + pen - gap - length, y, length, pen}};
    int rim = canvas->labels ? 0 : (pen + 1) / 2; /* keeps it visible against bright walls */
    for (int i = 0; i < DIRECTION_COUNT; i++) {
        canvas_tint(canvas, box_inset(arms[i], -rim, -rim), COLOUR_SHADOW, OVERLAY_OPAQUE * 3 / 4);
        canvas_fill(canvas, arms[i], appearance->has_target ? COLOUR_DANGER : COLOUR_TEXT);
    }
    if (appearance->hit_marker > 0) {
        draw_hit_marker(canvas, appearance->hit_marker);
    }
}

/* Blending only the edges costs a fraction of blending the frame, and hides none of the fight. */
static void draw_glow(const struct canvas *canvas, uint32_t rgb, fixed strength) {
    struct rect inside = canvas->frame;
    int depth = int_min(inside.width, inside.height) / GLOW_SHARE;
    int bands = int_clamp(depth, 1, GLOW_BANDS);
    int band = depth / bands;
    for (int left = bands; left > 0 && strength > 0; left--) {
        int opacity = fixed_mul(GLOW_OPACITY * left * left / (bands * bands), strength);
        canvas_tint(canvas, box_cut_top(&inside, band), rgb, opacity);
        canvas_tint(canvas, box_cut_bottom(&inside, band), rgb, opacity);
        canvas_tint(canvas, box_cut_left(&inside, band), rgb, opacity);
        canvas_tint(canvas, box_cut_right(&inside, band), rgb, opacity);
    }
}

static void draw_damage_arrow(const struct canvas *canvas, angle bearing, fixed strength) {
    int radius = int_min(canvas->frame.width, canvas->frame.height) / 4;
    int thickness = 1 + fixed_mul(radius / 16, strength);
    struct rect tip = point_at(canvas, bearing, radius + radius / 8);
    join(canvas, point_at(canvas, bearing - ANGLE_DEGREES(13), radius), tip, thickness,
         COLOUR_DANGER);
    join(canvas, point_at(canvas, bearing + ANGLE_DEGREES(13), radius), tip, thickness,
         COLOUR_DANGER);
}

void flashes_draw(const struct canvas *canvas, const struct appearance *appearance) {
    for (enum power power = POWER_NONE + 1; power < POWER_COUNT; power++) {
        draw_glow(canvas, power_colour(power), appearance->powers[power] * 2 / 3);
    }
    if (appearance->damage_flash > 0) {
        draw_glow(canvas, 0xe01808, appearance->damage_flash);
    } else {
        draw_glow(canvas, 0xffe8a0, appearance->pickup_flash / 2);
    }
    if (appearance->damage_indicator > 0) {
        draw_damage_arrow(canvas, appearance->damage_bearing, appearance->damage_indicator);
    }
}
