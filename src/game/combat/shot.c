#include "game/combat/shot.h"

#include "game/emit.h"
#include "game/lamps.h"

#define SHOT_RANGE FIXED(48, 1)
#define ASSIST_SIDEWAYS FIXED(3, 100) /* a tangent: about what a tap on an arrow key turns */
#define ASSIST_VERTICAL FIXED(3, 2)

static struct offset offset_to(const struct entity *entity, struct point3 eye, fixed dx, fixed dy) {
    return offset_facing(entity->at.x - eye.x, entity->at.y - eye.y, dx, dy);
}

bool shot_find_mark(const struct game *game, struct point3 eye, const struct entity *entity,
                    struct point3 *mark) {
    static const int eighths[] = {4, 7, 1}; /* the middle, or over cover, or under a lintel */
    for (int i = 0; i < 3; i++) {
        *mark = entity->at;
        mark->z += entity->def->height * eighths[i] / 8;
        if (sight_is_clear(&game->world, eye, *mark)) {
            return true;
        }
    }
    return false;
}

struct assisted_aim shot_assist(const struct game *game) {
    const struct pose *pose = &game->player.pose;
    struct point3 eye = player_eye(&game->player), mark;
    fixed dx = angle_dx(pose->heading), dy = angle_dy(pose->heading);
    struct assisted_aim best = {{pose->heading, pose->pitch}, NULL};
    fixed best_rank = INT32_MAX;
    for (int i = 0; i < game->entity_count; i++) {
        const struct entity *entity = &game->entities[i];
        if (!entity_can_be_hurt(entity)) {
            continue;
        }
        struct offset offset = offset_to(entity, eye, dx, dy);
        fixed miss = abs(offset.right) - entity->def->radius;
        /* What the crosshair is really on comes first; among near misses, enemies do. */
        fixed rank = offset.ahead + (miss <= 0 ? 0 : SHOT_RANGE * (2 - entity_is_enemy(entity)));
        if (offset.ahead > 0 && offset.ahead < SHOT_RANGE && rank < best_rank &&
            miss < fixed_mul(offset.ahead, ASSIST_SIDEWAYS) &&
            shot_find_mark(game, eye, entity, &mark)) {
            struct aim aim = aim_between(eye, mark);
            if (abs(aim.slope - pose->pitch) < ASSIST_VERTICAL) {
                best = (struct assisted_aim){aim, entity};
                best_rank = rank;
            }
        }
    }
    return best;
}

/* The nearest solid thing on the line, short of `*range`, which it then becomes. */
static struct entity *find_victim(struct game *game, struct point3 eye, struct aim aim,
                                  fixed *range) {
    fixed dx = angle_dx(aim.heading), dy = angle_dy(aim.heading);
    struct entity *victim = NULL;
    for (int i = 0; i < game->entity_count; i++) {
        struct entity *entity = &game->entities[i];
        if (!entity_stops_shots(entity)) {
            continue;
        }
        const struct thing_def *def = entity->def;
        struct offset offset = offset_to(entity, eye, dx, dy);
        if (offset.ahead <= 0 || offset.ahead >= *range || abs(offset.right) > def->radius) {
            continue;
        }
        fixed up = eye.z + fixed_mul(aim.slope, offset.ahead) - entity->at.z;
        if (up >= 0 && up <= def->height) {
            victim = entity;
            *range = offset.ahead;
        }
    }
    return victim;
}

/* Without a victim, it is a surface that is struck. */
static void strike(struct game *game, struct aim aim, fixed range, struct entity *victim,
                   int damage) {
    /* The spark stands clear of what was hit, so that it is drawn in front. */
    fixed clearance = victim ? victim->def->radius : FIXED(1, 10);
    struct point3 spark =
        point_along(player_eye(&game->player), aim, int_max(range - clearance, 0));
    effect_start(game, game_defs(game)->spark, spark);
    if (victim) {
        entity_hurt(game, victim, damage, true);
    } else if (game->output.sound_count < 2) { /* once for all of a shotgun's pellets */
        emit_sound(game, SOUND_RICOCHET, spark);
    }
}

void shot_fire(struct game *game, struct aim aim, int damage) {
    struct point3 eye = player_eye(&game->player);
    struct sight_hit hit;
    bool hits_world = sight_find_hit(&game->world, eye, point_along(eye, aim, SHOT_RANGE), &hit);
    fixed range = hits_world ? fixed_mul(SHOT_RANGE, hit.fraction) : SHOT_RANGE;
    struct entity *victim = find_victim(game, eye, aim, &range);
    if (victim || hits_world) {
        strike(game, aim, range, victim, damage);
    }
    if (!victim && hits_world) {
        effect_hit_surface(game, game_defs(game)->spark, &hit);
        lamps_hit_surface(game, &hit);
    }
    lamps_hit_along(game, eye, aim, range);
}
