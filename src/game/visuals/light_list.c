/* Chooses the few moving lights that a frame has room for. */
#include "game/appearance.h"

#define RANGE FIXED(20, 1)
#define MERGE_DISTANCE FIXED_ONE
#define MUZZLE_AHEAD FIXED_HALF

enum {
    GENTLE_PASSING_TILES = 4,
    PULSE_TICKS = 2 * TICKS_PER_SECOND,
};

struct listing {
    const struct game *game;
    fixed between;
    enum flashes flashes;
    struct point3 eye;
    struct moving_light *lights; /* the most important first */
    int count;
};

static int channel(uint32_t rgb, int shift) {
    return (int)(rgb >> shift & 0xff);
}

static uint32_t dim(uint32_t rgb, fixed strength) {
    uint32_t result = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        result |= (uint32_t)fixed_floor(channel(rgb, shift) * strength) << shift;
    }
    return result;
}

/* Not the sum, which would pulse as lights join and leave. */
static uint32_t brighter_of(uint32_t a, uint32_t b) {
    uint32_t result = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        result |= (uint32_t)int_max(channel(a, shift), channel(b, shift)) << shift;
    }
    return result;
}

/* Lengths are in sixteenths of a tile, so that 32 bits are enough. */
static int importance(const struct listing *listing, const struct moving_light *light) {
    int brightness = channel(light->rgb, 0) + channel(light->rgb, 8) + channel(light->rgb, 16);
    int radius = light->radius >> (FIXED_BITS - 4);
    int distance_squared =
        (int)(point_distance_squared(light->at, listing->eye) >> 2 * (FIXED_BITS - 4));
    return brightness * radius * radius * 64 / (distance_squared + radius * radius + 1);
}

/* The place of a light that is close enough to merge with, or else the end of the list. */
static int find_neighbour(const struct listing *listing, struct point3 at) {
    int place = 0;
    while (place < listing->count &&
           !(point_is_within(at, listing->lights[place].at, MERGE_DISTANCE) &&
             abs(at.z - listing->lights[place].at.z) < MERGE_DISTANCE)) {
        place++;
    }
    return place;
}

static void insert(struct listing *listing, struct moving_light light) {
    struct moving_light *lights = listing->lights;
    int place = find_neighbour(listing, light.at);
    if (place < listing->count) {
        struct moving_light other = lights[place];
        light.at = importance(listing, &light) > importance(listing, &other) ? light.at : other.at;
        light.rgb = brighter_of(light.rgb, other.rgb);
        light.radius = int_max(light.radius, other.radius);
    } else if (listing->count < MAX_MOVING_LIGHTS) {
        listing->count++;
    }
    int own = importance(listing, &light);
    for (; place > 0 && importance(listing, &lights[place - 1]) < own; place--) {
        if (place < MAX_MOVING_LIGHTS) {
            lights[place] = lights[place - 1];
        }
    }
    if (place < MAX_MOVING_LIGHTS) {
        lights[place] = light;
    }
}

/* A flicker is too shallow, and a pulse too slow, to count as flashing. */
static fixed wavering(struct glow glow, uint32_t clock) {
    fixed strength = FIXED_ONE;
    if (glow.pulses) {
        strength = FIXED(5, 8) + angle_dx(clock * (UINT32_MAX / PULSE_TICKS)) * 3 / 8;
    }
    if (glow.flickers) {
        strength -= random_between(&(struct random){clock / 4}, 0, strength / 8);
    }
    return strength;
}

static void add(struct listing *listing, struct glow glow, struct point3 at, fixed strength) {
    if (!glow_shines(glow) || !point_is_within(at, listing->eye, RANGE)) {
        return;
    }
    uint32_t rgb = dim(glow.rgb, fixed_mul(strength, wavering(glow, listing->game->clock)));
    if (rgb != 0) {
        insert(listing,
               (struct moving_light){at, rgb, int_min(glow.radius, MAX_MOVING_LIGHT_RADIUS)});
    }
}

static void add_muzzle(struct listing *listing) {
    const struct game *game = listing->game;
    fixed strength =
        flash_strength(listing->flashes, game->player.gun.ticks_since_shot, MUZZLE_FLASH_TICKS);
    if (strength > 0) {
        struct aim ahead = {game->player.pose.heading, 0};
        add(listing, game_weapon_in_hand(game)->base.glow,
            point_short_of_walls(&game->world, listing->eye, ahead, MUZZLE_AHEAD), strength);
    }
}

static void add_flashes(struct listing *listing) {
    for (int i = 0; i < MAX_RECENT_FLASHES; i++) {
        const struct flash *flash = &listing->game->visuals.flashes.ring[i];
        fixed strength =
            flash_strength(listing->flashes, listing->game->clock - flash->start, flash->ticks);
        if (strength > 0) {
            add(listing, flash->glow, flash->at, strength);
        }
    }
}

/* A burst that flew past the eye would light the whole picture once for each of its bolts. */
static void add_projectile(struct listing *listing, const struct projectile *projectile) {
    struct point3 at = projectile_between(projectile, listing->between);
    fixed strength =
        listing->flashes == FLASHES_FULL
            ? FIXED_ONE
            : int_min(point_distance(at, listing->eye) / GENTLE_PASSING_TILES, FIXED_ONE);
    add(listing, projectile->def->base.glow, at, strength);
}

/* What the level placed and never moves is among the level's own lights. */
static void add_entity(struct listing *listing, const struct entity *entity,
                       const struct placed_thing *placing) {
    struct glow glow = placing ? placing->glow : entity->def->base.glow;
    if (glow.rgb != 0 &&
        (entity_is_live_enemy(entity) || (!placing && entity->state == ENTITY_STILL))) {
        struct point3 at = point_lerp(entity->previous, entity->at, listing->between);
        at.z += int_max(entity->def->height / 2, FIXED(1, 8));
        add(listing, glow, at, FIXED_ONE);
    }
}

int game_list_lights(const struct game *game, fixed between, enum flashes flashes,
                     struct moving_light *lights) {
    struct point3 eye = player_eye_between(&game->player, between);
    struct listing listing = {game, between, flashes, eye, .lights = lights};
    add_muzzle(&listing);
    add_flashes(&listing);
    for (int i = 0; i < MAX_PROJECTILES; i++) {
        if (game->projectiles[i].ticks_left > 0) {
            add_projectile(&listing, &game->projectiles[i]);
        }
    }
    for (int i = 0; i < game->entity_count; i++) {
        add_entity(&listing, &game->entities[i], entity_placing(game, &game->entities[i]));
    }
    return listing.count;
}
