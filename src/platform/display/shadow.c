#include "platform/display/shadow.h"

#include "platform/display.h"
#include "platform/display/pixel_packing.h"

#include <string.h>

/* The scratch surface holds a band of rotated lines, then one packed row. */
enum {
    BAND_LINES = 16, /* a cache line of pixels, so that rotating fetches each only once */
    PACKED_ROW = BAND_LINES,
};

/* The frame as the display scans it: `lines` lines of `length` pixels. */
struct scan {
    const uint32_t *origin;
    ptrdiff_t pixel_step, line_step;
    int length, lines;
};

static bool surface_fit(struct surface *surface, int width, int height, struct error *error) {
    if (surface->width == width && surface->height == height) {
        return true;
    }
    surface_destroy(surface);
    return surface_create(surface, width, height, error);
}

bool shadow_prepare(struct shadow *shadow, const struct scanout *target, int scale, int rotate,
                    struct error *error) {
    int length = side_at_scale(target->width, scale);
    int lines = side_at_scale(target->height, scale);
    bool swapped = rotation_swaps_sides(rotate);
    shadow->scale = scale;
    shadow->rotate = rotate;
    /* The packed row overhangs the target by up to a pixel of the frame, so it gets two rows. */
    return surface_fit(&shadow->frame, swapped ? lines : length, swapped ? length : lines, error) &&
           surface_fit(&shadow->scratch, target->width, PACKED_ROW + 2, error);
}

void shadow_destroy(struct shadow *shadow) {
    surface_destroy(&shadow->frame);
    surface_destroy(&shadow->scratch);
}

static struct scan scan_frame(const struct surface *frame, int rotate) {
    int width = frame->width;
    int height = frame->height;
    const uint32_t *bottom = surface_row(frame, height - 1);
    switch (rotate) {
    case 90:
        return (struct scan){bottom, -frame->stride, 1, height, width};
    case 180:
        return (struct scan){bottom + width - 1, -1, -frame->stride, width, height};
    case 270:
        return (struct scan){frame->pixels + width - 1, frame->stride, -1, height, width};
    default:
        return (struct scan){frame->pixels, 1, frame->stride, width, height};
    }
}

static void gather_band(struct surface band, struct scan scan, int first_line) {
    int lines = scan.lines - first_line < BAND_LINES ? scan.lines - first_line : BAND_LINES;
    const uint32_t *origin = scan.origin + first_line * scan.line_step;
    for (int x = 0; x < scan.length; x++) {
        for (int line = 0; line < lines; line++) {
            surface_row(&band, line)[x] = origin[x * scan.pixel_step + line * scan.line_step];
        }
    }
}

/* Lines are asked for in order. */
static const uint32_t *scan_line(const struct surface *band, const struct scan *scan, int line) {
    const uint32_t *first = scan->origin + line * scan->line_step;
    if (scan->pixel_step == 1) {
        return first;
    }
    if (scan->pixel_step == -1) {
        for (int x = 0, length = scan->length; x < length; x++) {
            band->pixels[x] = first[-x];
        }
        return band->pixels;
    }
    if (line % BAND_LINES == 0) {
        gather_band(*band, *scan, line);
    }
    return surface_row(band, line % BAND_LINES);
}

void shadow_present(const struct shadow *shadow, const struct scanout *target) {
    struct scan scan = scan_frame(&shadow->frame, shadow->rotate);
    int scale = shadow->scale;
    int bytes = target->format.bytes;
    /* Where the scan runs backwards, the overhang comes first. */
    int skipped_pixels = scan.pixel_step < 0 ? scan.length * scale - target->width : 0;
    int skipped_rows = scan.line_step < 0 ? scan.lines * scale - target->height : 0;
    bool needs_packing = scale > 1 || !pack_is_needless(&target->format);
    uint32_t *packed = surface_row(&shadow->scratch, PACKED_ROW);

    for (int line = 0, y = 0; line < scan.lines; line++) {
        const uint32_t *row = scan_line(&shadow->scratch, &scan, line);
        if (needs_packing) {
            pack_row(packed, row, scan.length, scale, &target->format);
            row = packed;
        }
        for (; y < (line + 1) * scale - skipped_rows && y < target->height; y++) {
            memcpy(target->bytes + y * target->pitch, (const uint8_t *)row + skipped_pixels * bytes,
                   (size_t)target->width * bytes);
        }
    }
}
