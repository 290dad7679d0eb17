#include "fill.h"

#ifdef __SSE2__
#include <emmintrin.h>
#endif

enum {
    COLOUR = 0x336699,
    LINE_PIXELS = 16,
};

static void fill_cache_line(uint32_t *line) {
#ifdef __SSE2__
    for (int i = 0; i < LINE_PIXELS; i += 4) {
        _mm_stream_si128((__m128i *)&line[i], _mm_set1_epi32(COLOUR));
    }
#else
    for (int i = 0; i < LINE_PIXELS; i++) {
        line[i] = COLOUR;
    }
#endif
}

static int fill_draw(void *state, const struct surface *target) {
    (void)state;
    const uint32_t *end = surface_row(target, target->height);
    for (uint32_t *line = target->pixels; line < end; line += LINE_PIXELS) {
        fill_cache_line(line);
    }
#ifdef __SSE2__
    _mm_sfence();
#endif
    return 0;
}

struct workload fill_workload(void) {
    return (struct workload){.draw = fill_draw};
}
