#include "game/game.h"

#define GENTLE_STRENGTH FIXED(3, 5)

_Static_assert((int)GENTLE_TICKS <= (int)LONG_AGO_TICKS,
               "a gun remembers its shot until the light has gone");

void flash_start(struct game *game, struct glow glow, struct point3 at, int ticks) {
    struct recent_flashes *flashes = &game->visuals.flashes;
    if (glow_shines(glow)) {
        flashes->ring[flashes->next] = (struct flash){glow, at, game->clock, ticks};
        flashes->next = (flashes->next + 1) % MAX_RECENT_FLASHES;
    }
}

fixed flash_strength(enum flashes flashes, uint32_t age, int ticks) {
    int end = flashes == FLASHES_GENTLE ? int_max(ticks, GENTLE_TICKS) : ticks;
    if (flashes == FLASHES_OFF || age >= (uint32_t)end) {
        return 0;
    }
    int left = end - (int)age;
    return flashes == FLASHES_FULL
               ? FIXED_ONE * left / end
               : int_min(GENTLE_STRENGTH * left / (end - GENTLE_HOLD_TICKS), GENTLE_STRENGTH);
}
