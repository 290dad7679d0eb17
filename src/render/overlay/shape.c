/* Plain loops, written so that compilers vectorise them for any CPU. */
#include "render/overlay/shape.h"

#include "base/fixed.h"

/* Marks the opaque pixels of a stretched row. */
#define PAINTED 0x80000000U

static struct rect clip(struct rect area, const struct paint_area *target) {
    int left = int_max(area.x, target->x);
    int top = int_max(area.y, target->y);
    return (struct rect){left, top,
                         int_min(area.x + area.width, target->x + target->surface.width) - left,
                         int_min(area.y + area.height, target->y + target->surface.height) - top};
}

static uint32_t *pixel_at(const struct paint_area *target, int x, int y) {
    return surface_row(&target->surface, y - target->y) + (x - target->x);
}

static void fill(uint32_t *pixels, int count, uint32_t rgb) {
    for (int x = 0; x < count; x++) {
        pixels[x] = rgb;
    }
}

/* `amount` is of 256. */
static uint32_t scale_rgb(uint32_t rgb, uint32_t amount) {
    return ((rgb & 0xff00ff) * amount >> 8 & 0xff00ff) |
           ((rgb & 0x00ff00) * amount >> 8 & 0x00ff00);
}

static void paint_rect(const struct shape *shape, const struct paint_area *target,
                       struct rect area) {
    struct tint tint = {{area.x - target->x, area.y - target->y, area.width, area.height},
                        .kept = TINT_ALL - shape->amount,
                        .added = scale_rgb(shape->rgb, shape->amount)};
    target->kernels->apply_tint(&target->surface, &tint);
}

/* Steps through the texels under successive pixels' centres, exactly and without dividing. */
struct stepper {
    int texel, remainder;
    int whole_step, remainder_step, divisor;
};

static struct stepper stepper_at(int pixel, int pixels, int texels) {
    int position = (2 * pixel + 1) * texels;
    int divisor = 2 * pixels;
    return (struct stepper){position / divisor, position % divisor, texels / pixels,
                            2 * (texels % pixels), divisor};
}

static void stepper_next(struct stepper *stepper) {
    stepper->remainder += stepper->remainder_step;
    bool carries = stepper->remainder >= stepper->divisor;
    stepper->texel += stepper->whole_step + carries;
    stepper->remainder -= carries ? stepper->divisor : 0;
}

/* One row of the image as pixels. False if none of them is opaque. */
static bool stretch_row(uint32_t *restrict out, const struct shape *shape, int row,
                        const int *columns, int count) {
    const uint16_t *texels = image_row(&shape->image, row);
    uint32_t any = 0;
    for (int x = 0; x < count; x++) {
        uint16_t texel = texels[columns[x]];
        out[x] = (texel_to_rgb(texel) | PAINTED) & ((uint32_t)(texel / TEXEL_TRANSPARENT) - 1);
        any |= out[x];
    }
    return any != 0;
}

static void copy_block(uint32_t *restrict pixels, const uint32_t *restrict stretched) {
#pragma GCC unroll 1
    for (int x = 0; x < TINT_BLOCK; x++) {
        uint32_t under = pixels[x];
        pixels[x] = (stretched[x] & PAINTED) != 0 ? stretched[x] & ~PAINTED : under;
    }
}

static void paint_picture(const struct shape *shape, const struct paint_area *target,
                          struct rect area) {
    int columns[PANEL_WIDTH];
    struct stepper across =
        stepper_at(area.x - shape->area.x, shape->area.width, shape->image.width);
    for (int x = 0; x < area.width; x++, stepper_next(&across)) {
        columns[x] = across.texel;
    }
    int left = area.x - (area.x - target->x) % TINT_BLOCK;
    uint32_t stretched[PANEL_WIDTH] = {0};
    int stretched_row = -1;
    bool is_visible = false;
    struct stepper down =
        stepper_at(area.y - shape->area.y, shape->area.height, shape->image.height);
    for (int y = area.y; y < area.y + area.height; y++, stepper_next(&down)) {
        if (down.texel != stretched_row) {
            stretched_row = down.texel;
            is_visible =
                stretch_row(stretched + (area.x - left), shape, down.texel, columns, area.width);
        }
        uint32_t *pixels = pixel_at(target, left, y);
        for (int x = 0; is_visible && left + x < area.x + area.width; x += TINT_BLOCK) {
            copy_block(pixels + x, stretched + x);
        }
    }
}

/* The first pixel whose centre lies in `texel` or after it. */
static int first_pixel_of(int texel, int pixels, int texels) {
    return (2 * texel * pixels + texels - 1) / (2 * texels);
}

/* A letter's texels are each many pixels, so every run of them is filled as a rectangle. */
static void paint_stencil(const struct shape *shape, const struct paint_area *target,
                          struct rect area) {
    const struct rect whole = shape->area;
    const struct image *image = &shape->image;
    int first_column = stepper_at(area.x - whole.x, whole.width, image->width).texel;
    int last_column =
        stepper_at(area.x + area.width - 1 - whole.x, whole.width, image->width).texel;
    int row = stepper_at(area.y - whole.y, whole.height, image->height).texel;
    for (int top = area.y, bottom; top < area.y + area.height; top = bottom, row++) {
        bottom = int_min(whole.y + first_pixel_of(row + 1, whole.height, image->height),
                         area.y + area.height);
        const uint16_t *texels = image_row(image, row);
        for (int column = first_column; column <= last_column; column++) {
            int start = column;
            while (column <= last_column && texels[column] < TEXEL_TRANSPARENT) {
                column++;
            }
            if (column == start) {
                continue;
            }
            int left = int_max(whole.x + first_pixel_of(start, whole.width, image->width), area.x);
            int right = int_min(whole.x + first_pixel_of(column, whole.width, image->width),
                                area.x + area.width);
            for (int y = top; y < bottom; y++) {
                fill(pixel_at(target, left, y), right - left, shape->rgb);
            }
        }
    }
}

/* How far across the pen has come when it has come `half_rows` down. */
static int line_progress(int half_rows, int across, int down) {
    if (half_rows <= 0 || half_rows >= 2 * down) {
        return half_rows <= 0 ? 0 : across;
    }
    return (int)(((int64_t)half_rows * across + down) / (2 * down));
}

static void paint_line(const struct shape *shape, const struct paint_area *target,
                       struct rect area) {
    int thickness = shape->amount;
    int across = shape->area.width - thickness;
    int down = shape->area.height - thickness;
    for (int y = area.y; y < area.y + area.height; y++) {
        int row = shape->rises ? shape->area.y + shape->area.height - 1 - y : y - shape->area.y;
        int from = line_progress(2 * (row - thickness) + 1, across, down);
        int to = line_progress(2 * row + 1, across, down);
        int left = int_max(shape->area.x + from, area.x);
        int right = shape->area.x + (to == across ? to : int_max(to - 1, from)) + thickness;
        right = int_min(right, area.x + area.width);
        if (left < right) {
            fill(pixel_at(target, left, y), right - left, shape->rgb);
        }
    }
}

void shape_paint(const struct shape *shape, const struct paint_area *target) {
    struct rect area = clip(shape->area, target);
    if (area.width <= 0 || area.height <= 0) {
        return;
    }
    if (shape->kind == SHAPE_RECT) {
        paint_rect(shape, target, area);
    } else if (shape->kind == SHAPE_LINE) {
        paint_line(shape, target, area);
    } else if (shape->kind == SHAPE_STENCIL) {
        paint_stencil(shape, target, area);
    } else {
        paint_picture(shape, target, area);
    }
}
