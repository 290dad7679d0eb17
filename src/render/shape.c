/* Plain loops, written so that compilers vectorise them for any CPU. */
#include "render/shape.h"

#include "base/fixed.h"

enum {
    RUN_PIXELS = 8, /* runs of one colour are written this many at a time, overshooting */
};

/* Marks the opaque pixels of a stretched row. */
#define PAINTED 0x80000000U

static struct rect clip(struct rect area, const struct easel *easel) {
    int left = int_max(area.x, easel->x);
    int top = int_max(area.y, easel->y);
    return (struct rect){left, top,
                         int_min(area.x + area.width, easel->x + easel->surface.width) - left,
                         int_min(area.y + area.height, easel->y + easel->surface.height) - top};
}

static uint32_t *easel_pixel(const struct easel *easel, int x, int y) {
    return surface_row(&easel->surface, y - easel->y) + (x - easel->x);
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

/* Two channels of a pixel: 16-bit multiplies are the ones that every vector unit has. */
typedef uint16_t __attribute__((may_alias)) channel_pair;

/* How a block of pixels is blended. Those outside the rectangle keep all, and have nothing added.
 */
struct tint {
    uint16_t kept[2 * EASEL_BLOCK];
    union {
        uint32_t pixels[EASEL_BLOCK];
        uint16_t pairs[2 * EASEL_BLOCK];
    } added;
};

static void blend_block(channel_pair *restrict pairs, const struct tint *restrict tint) {
#pragma GCC unroll 1
    for (int i = 0; i < 2 * EASEL_BLOCK; i++) {
        uint16_t low = (uint16_t)((pairs[i] & 0xff) * tint->kept[i]) >> 8;
        uint16_t high = (uint16_t)((pairs[i] >> 8) * tint->kept[i]) & 0xff00;
        pairs[i] = (low | high) + tint->added.pairs[i];
    }
}

static void paint_rect(const struct shape *shape, const struct easel *easel, struct rect area) {
    uint32_t added = scale_rgb(shape->rgb, shape->amount);
    uint16_t kept = (uint16_t)(OVERLAY_OPAQUE - shape->amount);
    int stride = easel->surface.stride;
    for (int x = area.x - (area.x - easel->x) % EASEL_BLOCK; x < area.x + area.width;
         x += EASEL_BLOCK) {
        struct tint tint;
        for (int i = 0; i < EASEL_BLOCK; i++) {
            bool is_inside = x + i >= area.x && x + i < area.x + area.width;
            tint.kept[2 * i] = tint.kept[2 * i + 1] = is_inside ? kept : OVERLAY_OPAQUE;
            tint.added.pixels[i] = is_inside ? added : 0;
        }
        uint32_t *block = easel_pixel(easel, x, area.y);
        for (int y = 0; y < area.height; y++, block += stride) {
            blend_block((channel_pair *)block, &tint);
        }
    }
}

/* The pixels, along one axis, that show one texel. */
struct run {
    int texel;
    int start, end; /* counted from the clipped area's edge */
};

/* For `count` pixels from `first`, of `pixels` that show `texels` in all. Returns how many runs. */
static int find_runs(struct run *runs, int first, int count, int pixels, int texels) {
    int run_count = 0;
    for (int at = 0; at < count; run_count++) {
        int texel = (int)((2 * (int64_t)(first + at) + 1) * texels / (2 * pixels));
        int end = (int)((2 * (int64_t)(texel + 1) * pixels + texels - 1) / (2 * texels)) - first;
        runs[run_count] = (struct run){texel, at, int_min(end, count)};
        at = end;
    }
    return run_count;
}

static uint32_t texel_colour(const struct shape *shape, uint16_t texel) {
    return shape->kind == SHAPE_STENCIL ? shape->rgb
                                        : scale_rgb(texel_to_rgb(texel), shape->amount + 1);
}

/* Stretches the runs from the first opaque one to the last into `out`, and returns their span. */
static struct run stretch_row(uint32_t *restrict out, const struct shape *shape,
                              const uint16_t *texels, const struct run *first,
                              const struct run *end) {
    while (first < end && texels[first->texel] >= TEXEL_TRANSPARENT) {
        first++;
    }
    while (first < end && texels[end[-1].texel] >= TEXEL_TRANSPARENT) {
        end--;
    }
    for (const struct run *run = first; run < end; run++) {
        uint16_t texel = texels[run->texel];
        uint32_t colour = texel < TEXEL_TRANSPARENT ? texel_colour(shape, texel) | PAINTED : 0;
        for (int x = run->start; x < run->end; x += RUN_PIXELS) {
            fill(out + x, RUN_PIXELS, colour);
        }
    }
    return first < end ? (struct run){0, first->start, end[-1].end} : (struct run){0};
}

static void copy_painted(uint32_t *restrict pixels, const uint32_t *restrict stretched, int count) {
    for (int x = 0; x < count; x++) {
        uint32_t under = pixels[x];
        pixels[x] = (stretched[x] & PAINTED) != 0 ? stretched[x] & ~PAINTED : under;
    }
}

static void paint_image(const struct shape *shape, const struct easel *easel, struct rect area) {
    const struct image *image = &shape->image;
    struct run columns[EASEL_MAX_SIDE];
    struct run rows[EASEL_MAX_SIDE];
    int column_count =
        find_runs(columns, area.x - shape->area.x, area.width, shape->area.width, image->width);
    int row_count =
        find_runs(rows, area.y - shape->area.y, area.height, shape->area.height, image->height);
    for (const struct run *row = rows; row < rows + row_count; row++) {
        uint32_t stretched[EASEL_MAX_SIDE + RUN_PIXELS];
        struct run span = stretch_row(stretched, shape, image_row(image, row->texel), columns,
                                      columns + column_count);
        for (int y = row->start; y < row->end && span.start < span.end; y++) {
            copy_painted(easel_pixel(easel, area.x + span.start, area.y + y),
                         stretched + span.start, span.end - span.start);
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

static void paint_line(const struct shape *shape, const struct easel *easel, struct rect area) {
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
            fill(easel_pixel(easel, left, y), right - left, shape->rgb);
        }
    }
}

void shape_paint(const struct shape *shape, const struct easel *easel) {
    struct rect area = clip(shape->area, easel);
    if (area.width <= 0 || area.height <= 0) {
        return;
    }
    if (shape->kind == SHAPE_RECT) {
        paint_rect(shape, easel, area);
    } else if (shape->kind == SHAPE_LINE) {
        paint_line(shape, easel, area);
    } else {
        paint_image(shape, easel, area);
    }
}
