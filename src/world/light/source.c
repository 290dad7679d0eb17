#include "world/light/source.h"

#include "base/angle.h"
#include "base/hash.h"
#include "base/random.h"

#define LEAST_RADIUS FIXED(1, 4)
#define STAND_OFF FIXED(3, 8) /* from its own surface, which would otherwise get none of it */

enum {
    SCATTERED_PERCENT = 40,
    FLICKER_TICKS = 12, /* two of these make the shortest flash */
    PULSE_TICKS = 128,
};

struct light_source light_source_make(struct point3 at, fixed radius, uint32_t rgb) {
    int brightest = 1;
    for (int i = 0; i < COLOUR_COUNT; i++) {
        brightest = int_max(brightest, rgb_channel(rgb, i));
    }
    radius = int_max(radius, LEAST_RADIUS);
    return (struct light_source){at, radius, .per_radius = RADIUS_UNITS * FIXED_ONE / radius,
                                 .least_weight = (256 + brightest - 1) / brightest};
}

static fixed height_of(const struct world *world, const struct placed_light *light) {
    const struct cell_kind *kind = world_kind_at(world, light->x, light->y);
    const struct cell_kind *next = world_kind_at(world, light->x + direction_dx(light->direction),
                                                 light->y + direction_dy(light->direction));
    fixed headroom = cell_kind_has_sky(kind) ? FIXED(2, 1) : kind->top_z - kind->floor_z;
    switch (light->mount) {
    case MOUNT_THING: {
        const struct thing_def *def = world->level->things[light->thing].def;
        return kind->floor_z +
               int_min(int_max(def->height + def->hover, STAND_OFF), headroom * 7 / 8);
    }
    case MOUNT_FLOOR:
        return kind->floor_z + int_min(STAND_OFF, headroom / 2);
    case MOUNT_CEILING:
        return kind->top_z - int_min(STAND_OFF, headroom / 4);
    case MOUNT_FACE:
        return kind->floor_z + int_min(FIXED(3, 4), headroom * 5 / 8);
    case MOUNT_OPENING:
        return (int_max(kind->floor_z, next->floor_z) + next->top_z) / 2;
    default:
        return kind->floor_z + headroom / 2;
    }
}

struct light_source light_source_of(const struct world *world, const struct placed_light *light) {
    /* Off centre by a hair, or many lines of sight would graze corners exactly. */
    struct point3 at = {fixed_from_int(light->x) + FIXED_HALF + FIXED(1, 67),
                        fixed_from_int(light->y) + FIXED_HALF + FIXED(1, 109),
                        height_of(world, light)};
    if (light->mount == MOUNT_FACE) {
        at.x += direction_dx(light->direction) * (FIXED_HALF - STAND_OFF);
        at.y += direction_dy(light->direction) * (FIXED_HALF - STAND_OFF);
    }
    struct light_source source = light_source_make(at, light->glow.radius, light->glow.rgb);
    source.is_opening = light->mount == MOUNT_OPENING;
    source.inwards = light->direction;
    return source;
}

/* Of 256: mostly slight, and now and then deep. */
static int flicker_dip(const struct placed_light *light, uint32_t step) {
    struct random random = {
        hash_add(hash_add(HASH_START, (uint32_t)(light->x << 16 | light->y)), step)};
    int chance = (int)(random_next(&random) >> 24);
    return chance * chance * chance * 3 >> 18;
}

int light_strength_at(const struct placed_light *light, uint32_t ticks) {
    int strength = 256;
    if (light->glow.flickers) {
        int from = flicker_dip(light, ticks / FLICKER_TICKS);
        int to = flicker_dip(light, ticks / FLICKER_TICKS + 1);
        strength -= from + (to - from) * (int)(ticks % FLICKER_TICKS) / FLICKER_TICKS;
    }
    if (light->glow.pulses) {
        fixed wave = -angle_dy(ticks * (ANGLE_HALF_TURN / (PULSE_TICKS / 2)));
        strength = fixed_mul(strength, FIXED(5, 8) + wave * 3 / 8);
    }
    return (strength * STRENGTH_FULL + 128) >> 8;
}

struct falloff falloff_at(int step) {
    int distance = (int)int_sqrt((2 * (uint32_t)step + 1) * (SQUARED_UNITS_PER_STEP / 2));
    int left = RADIUS_UNITS - distance;
    int weight = (left * left >> 12) * WEIGHT_FULL; /* times 256 */
    /* The cosine of the angle at which the light falls is its height over its distance. */
    return (struct falloff){
        (uint16_t)(weight * SCATTERED_PERCENT / 100),
        (uint16_t)int_min(weight * (100 - SCATTERED_PERCENT) / 100 * 64 / distance, UINT16_MAX)};
}
