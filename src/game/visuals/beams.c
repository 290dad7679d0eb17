#include "game/visuals/beams.h"

#include "game/actors/actor.h"
#include "game/appearance.h"

#define NEAREST_DOT FIXED(2, 5)
#define MUZZLE_AHEAD FIXED(1, 2)
#define MUZZLE_DROP FIXED(1, 9)
#define CHEST_DROP FIXED(1, 6) /* a beam aimed at the eye would be seen end on */

enum {
    MUZZLE_DEGREES = 14, /* to the right, at the hip */
    MOST_DOTS = 96,      /* in one beam */
};

struct listing {
    struct point3 eye;
    struct game_sprite *sprites;
    int count;
};

void beam_start(struct game *game, const struct effect_def *def, struct point3 to) {
    if (!def) {
        return;
    }
    const struct player *player = &game->player;
    angle aside = (angle)fixed_mul(ANGLE_DEGREES(MUZZLE_DEGREES), FIXED_ONE - player->gun.raised);
    struct point3 from =
        point_along(player_eye(player),
                    (struct aim){player->pose.heading + aside, player->pose.pitch}, MUZZLE_AHEAD);
    from.z -= MUZZLE_DROP;
    game->visuals.beam = (struct shot_beam){def->ticks, def, from, to};
}

/* How near the line through two points comes to the eye. */
static fixed distance_from_line(struct point3 eye, struct point3 from, struct point3 to) {
    struct aim aim = aim_between(from, to);
    struct offset offset =
        offset_facing(eye.x - from.x, eye.y - from.y, angle_dx(aim.heading), angle_dy(aim.heading));
    fixed along = int_clamp(offset.ahead, -FIXED(64, 1), FIXED(64, 1));
    return fixed_hypot(offset.right, from.z + fixed_mul(aim.slope, along) - eye.z);
}

/* The dots are spaced to touch as the eye sees them, so a beam that comes straight at the player
 * needs few. They are listed from `near`, the end that matters most. */
static void add_beam(struct listing *listing, const struct effect_def *def, struct point3 near,
                     struct point3 far) {
    fixed length = int_max(point_distance_3d(near, far), FIXED(1, 8));
    fixed offset = int_max(distance_from_line(listing->eye, near, far), FIXED(1, 16));
    int end = int_min(listing->count + MOST_DOTS, MAX_BEAM_SPRITES);
    for (fixed along = 0; along < length && listing->count < end;) {
        struct point3 at = point_lerp(near, far, fixed_div(along, length));
        fixed distance = point_distance_3d(listing->eye, at);
        if (distance >= NEAREST_DOT) {
            listing->sprites[listing->count++] =
                (struct game_sprite){def->base.sheet, .x = at.x, .y = at.y,
                                     .z = at.z - def->height / 2, .is_glowing = true};
        }
        fixed touching =
            fixed_mul(def->height / 2, fixed_div(int_min(distance, FIXED(64, 1)), offset));
        along += int_max(touching, int_max(int_min(distance, length) / MOST_DOTS, FIXED(1, 128)));
    }
}

static void add_enemy_beam(struct listing *listing, const struct game *game,
                           const struct entity *actor) {
    struct target target = actor_target(game, actor);
    struct point3 end = target.entity ? target.entity->at : listing->eye;
    struct sight_hit hit;
    if (!target.entity) {
        end.z -= CHEST_DROP;
    } else {
        end.z += target.entity->def->height / (actor_is_aiming(actor) ? 2 : 6);
    }
    if (sight_find_hit(&game->world, actor_eye(actor), target.eye, &hit)) {
        end = hit.point;
    }
    add_beam(listing, actor->def->beam, end, actor_eye(actor));
}

int beams_list_sprites(const struct game *game, fixed between, struct game_sprite *sprites) {
    struct listing listing = {player_eye_between(&game->player, between), .sprites = sprites};
    const struct shot_beam *shot = &game->visuals.beam;
    if (shot->ticks_left > 0) {
        add_beam(&listing, shot->def, shot->from, shot->to);
    }
    for (int i = 0; i < game->entity_count; i++) {
        const struct entity *actor = &game->entities[i];
        if (actor->def->beam && (actor_is_aiming(actor) || actor->state == ENTITY_REPAIRING) &&
            point_is_within(actor->at, listing.eye, game->world.level->view_distance)) {
            add_enemy_beam(&listing, game, actor);
        }
    }
    return listing.count;
}
