#include "game/species.h"

#include "base/array.h"
#include "level/dimensions.h"

/* Takes aim and fires one bullet: break its line of sight, or shoot first. */
static const struct phase guard[] = {
    {SPEED(20), 80, {{ROW_WIND_UP, 32, ACTION_WARN}, {ROW_ATTACK, 10, ACTION_SHOOT}}},
};

/* Outruns a walk, but stops to strike: step back. */
static const struct phase rusher[] = {
    {SPEED(46), 20, {{ROW_WIND_UP, 24, ACTION_WARN}, {ROW_ATTACK, 14, ACTION_SLASH}}},
};

/* Frail, restless, and stopped by no ledge. */
static const struct phase drone[] = {
    {SPEED(30), 75, {{ROW_WIND_UP, 26, ACTION_WARN}, {ROW_ATTACK, 10, ACTION_BOLT}}},
};

/* Holds a place with long bursts: use cover, or keep moving across it. */
static const struct phase turret[] = {
    {0,
     85,
     {{ROW_WIND_UP, 36, ACTION_WARN},
      {ROW_ATTACK, 5, ACTION_BOLT},
      {ROW_WIND_UP, 7, ACTION_NONE},
      {ROW_ATTACK, 5, ACTION_BOLT},
      {ROW_WIND_UP, 7, ACTION_NONE},
      {ROW_ATTACK, 5, ACTION_BOLT},
      {ROW_WIND_UP, 7, ACTION_NONE},
      {ROW_ATTACK, 5, ACTION_BOLT}}},
};

/* Slow missiles: sidestep them, away from walls. */
static const struct phase heavy[] = {
    {SPEED(13), 95, {{ROW_WIND_UP, 36, ACTION_WARN}, {ROW_ATTACK, 16, ACTION_MISSILE}}},
};

/* Fans of bolts to slip between, then missiles to run from, then both. */
static const struct phase boss[] = {
    {SPEED(12),
     80,
     {{ROW_WIND_UP, 36, ACTION_WARN},
      {ROW_ATTACK, 8, ACTION_BOLT_FAN},
      {ROW_WIND_UP, 20, ACTION_NONE},
      {ROW_ATTACK, 8, ACTION_BOLT_FAN}}},
    {SPEED(17),
     90,
     {{ROW_WIND_UP, 34, ACTION_WARN},
      {ROW_ATTACK, 8, ACTION_MISSILE},
      {ROW_WIND_UP, 28, ACTION_NONE},
      {ROW_ATTACK, 8, ACTION_MISSILE}}},
    {SPEED(24),
     65,
     {{ROW_WIND_UP, 28, ACTION_WARN},
      {ROW_ATTACK, 8, ACTION_BOLT_FAN},
      {ROW_WIND_UP, 14, ACTION_NONE},
      {ROW_ATTACK, 8, ACTION_MISSILE},
      {ROW_WIND_UP, 14, ACTION_NONE},
      {ROW_ATTACK, 8, ACTION_BOLT_FAN}}},
};

#define SIZE(radius_percent, height_percent)                                                       \
    .radius = FIXED(radius_percent, 100), .height = FIXED(height_percent, 100)
#define RANGES(attack, circling) .attack_range = FIXED(attack, 1), .standoff = FIXED(circling, 1)
#define LOOT(kind) .drops_loot = true, .loot = (kind)
#define PHASES(table) .phase_count = ARRAY_LENGTH(table), .phases = (table)

const struct species all_species[THING_KIND_COUNT] = {
    [THING_GUARD] = {SIZE(26, 72), RANGES(14, 5), PHASES(guard), LOOT(THING_BULLETS), .health = 40,
                     .flinch_percent = 75, .idle = IDLE_PATROL},
    [THING_RUSHER] = {SIZE(28, 50), RANGES(1, 0), PHASES(rusher), .health = 32,
                      .flinch_percent = 50, .gait = GAIT_SCUTTLE},
    [THING_DRONE] = {SIZE(26, 40), RANGES(12, 6), PHASES(drone), .health = 24, .flinch_percent = 90,
                     .gait = GAIT_FLY, .hover = FIXED(45, 100)},
    [THING_TURRET] = {SIZE(30, 55), RANGES(16, 0), PHASES(turret), LOOT(THING_SHELLS), .health = 80,
                      .flinch_percent = 15, .idle = IDLE_SCAN},
    [THING_HEAVY] = {SIZE(38, 85), RANGES(16, 4), PHASES(heavy), LOOT(THING_CHARGES), .health = 190,
                     .flinch_percent = 10},
    [THING_BOSS] = {SIZE(50, 130), RANGES(22, 5), PHASES(boss), .health = 2100, .gait = GAIT_STOMP},
    [THING_KEY_RED] = {.is_pickup = true, .is_glowing = true},
    [THING_KEY_BLUE] = {.is_pickup = true, .is_glowing = true},
    [THING_KEY_YELLOW] = {.is_pickup = true, .is_glowing = true},
    [THING_HEALTH_SMALL] = {.is_pickup = true},
    [THING_HEALTH_LARGE] = {.is_pickup = true},
    [THING_ARMOUR] = {.is_pickup = true},
    [THING_BULLETS] = {.is_pickup = true},
    [THING_SHELLS] = {.is_pickup = true},
    [THING_CHARGES] = {.is_pickup = true},
    [THING_SHOTGUN] = {.is_pickup = true, .is_glowing = true},
    [THING_RIFLE] = {.is_pickup = true, .is_glowing = true},
    [THING_BREACHER] = {.is_pickup = true, .is_glowing = true},
    [THING_BARREL] = {SIZE(22, 52), .health = 15},
    [THING_LAMP] = {SIZE(10, 73), .is_glowing = true, .is_thin = true},
    [THING_TERMINAL] = {SIZE(22, 60), .is_thin = true},
    [THING_PLANT] = {SIZE(15, 60), .is_thin = true},
    [THING_TANK] = {SIZE(28, 80)},
};

struct traveller gait_traveller(enum gait gait, unsigned keys) {
    static const struct traveller travellers[GAIT_COUNT] = {
        [GAIT_WALK] = {.height = FIXED(85, 100), .step_up = STEP_WALKED, .step_down = STEP_JUMPED},
        [GAIT_SCUTTLE] = {.height = FIXED_HALF, .step_up = STEP_JUMPED, .step_down = FIXED(2, 1)},
        [GAIT_FLY] = {.height = FIXED(40, 100), .step_up = FIXED(4, 1), .step_down = FIXED(4, 1)},
        [GAIT_STOMP] = {.height = FIXED(13, 10), .step_up = STEP_JUMPED, .step_down = STEP_JUMPED},
    };
    struct traveller traveller = travellers[gait];
    traveller.opens_doors = true;
    traveller.keys = keys;
    return traveller;
}
