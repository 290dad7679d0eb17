/* What a frame shows of a game. `between` runs from 0 (the previous tick) to FIXED_ONE (the
 * latest), and so does every `fixed` here that has no other unit. */
#pragma once

#include "base/limits.h"
#include "game/game.h"
#include "world/light/moving_light.h"

enum {
    MAX_GAME_SPRITES =
        MAX_ENTITIES + MAX_PROJECTILES + MAX_EFFECTS + MAX_PARTICLES + MAX_BEAM_SPRITES
};

struct game_sprite {
    int sheet; /* among those of the game's definitions */
    /* The frame is in this row, and in column `phase * columns >> FIXED_BITS`. That holds for an
     * actor's eight angles and death frames too. */
    int row;
    fixed phase;   /* below FIXED_ONE */
    fixed x, y, z; /* tiles; the middle of its bottom edge */
    bool is_glowing;
    fixed shadow_radius; /* 0 for none */
};

/* Lists what lies within the view distance, up to MAX_GAME_SPRITES, and returns how many. */
int game_list_sprites(const struct game *game, fixed between, struct game_sprite *sprites);

/* Up to MAX_MARKS, oldest first. */
int game_list_marks(const struct game *game, struct game_mark *marks);

/* Up to MAX_MOVING_LIGHTS, the nearest and brightest first. */
int game_list_lights(const struct game *game, fixed between, enum flashes flashes,
                     struct moving_light *lights);

/* What to add to the camera. */
struct shake {
    int32_t turn; /* a binary angle */
    fixed pitch;
};

struct shake game_shake(const struct game *game, fixed between, int percent);

/* The frames of a gun's sheet. */
enum gun_frame {
    GUN_HIP,
    GUN_HIP_FIRING,
    GUN_SIGHTS,
    GUN_SIGHTS_FIRING,
    GUN_HIP_RECOIL,
    GUN_HIP_CYCLING_1,
    GUN_HIP_CYCLING_2,
    GUN_SIGHTS_RECOIL,
};

struct appearance {
    struct pose pose;
    const struct weapon_def *weapon;
    bool is_firing;
    enum gun_frame gun_frame;
    fixed recoil;       /* all of it at the shot, then easing off */
    fixed raised;       /* from the hip to the sights; narrows the view */
    fixed lowered;      /* out of sight while switching, or dead */
    fixed bob_x, bob_y; /* of the gun: -1 to 1 rightwards, 0 to 1 downwards; 0 at rest */
    fixed head_bob;     /* tiles to add to the eye's height, if view bob is wanted */
    fixed spread;       /* tangent of the angle by which a shot can miss the crosshair */
    fixed damage_flash, pickup_flash;
    fixed powers[POWER_COUNT]; /* steady, and fading as each runs out */
    angle damage_bearing;      /* of the last hit's source: 0 is ahead, clockwise */
    fixed damage_indicator;    /* how strongly to show that; 0 for a hit from nowhere */
    fixed hit_marker;          /* a shot has just hurt something */
    bool has_target;           /* a shot would be aimed at an enemy */
    fixed boss_health;         /* 0 unless a boss is awake */
    const char *boss_title;    /* of that boss */
    fixed refill_progress;     /* of an empty weapon making a round */
    int ticks_since_outcome;   /* since death or the exit */
};

/* With gentle flashes. The second function redoes the glows for any others. */
struct appearance game_appearance(const struct game *game, fixed between);
void appearance_set_flashes(struct appearance *appearance, const struct game *game,
                            enum flashes flashes);
