#include "game/save/fields.h"

#include "game/game.h"
#include "game/save/header.h"
#include "world/change.h"

const char *const origin_names[ORIGIN_COUNT + 1] = {"campaign", "practice", "file", NULL};
static const char *const outcomes[] = {
    [OUTCOME_PLAYING] = "playing", [OUTCOME_DEAD] = "dead", [OUTCOME_FINISHED] = "finished", NULL};
static const char *const entity_states[ENTITY_STATE_COUNT + 1] = {
    [ENTITY_ABSENT] = "absent",       [ENTITY_STILL] = "still",
    [ENTITY_FUSED] = "fused",         [ENTITY_UNAWARE] = "unaware",
    [ENTITY_CHASING] = "chasing",     [ENTITY_ATTACKING] = "attacking",
    [ENTITY_FLINCHING] = "flinching", [ENTITY_ROARING] = "roaring",
    [ENTITY_REPAIRING] = "repairing", [ENTITY_RISING] = "rising",
    [ENTITY_DYING] = "dying",         [ENTITY_WRECKED] = "wrecked",
};
static const char *const change_types[] = {[CHANGE_WALL_GONE] = "wall-gone",
                                           [CHANGE_WALL_SETTLED] = "wall-settled",
                                           [CHANGE_WALL_MOVING] = "wall-moving",
                                           [CHANGE_DOOR_MOVING] = "door-moving",
                                           [CHANGE_HEIGHTS] = "heights",
                                           [CHANGE_LIGHT] = "light",
                                           NULL};
static const char *const mounts[MOUNT_COUNT + 1] = {
    [MOUNT_THING] = "thing", [MOUNT_FLOOR] = "floor", [MOUNT_CEILING] = "ceiling",
    [MOUNT_AIR] = "air",     [MOUNT_FACE] = "face",   [MOUNT_OPENING] = "opening",
};

static const char *const crushers[] = {[CRUSHER_OFF] = "off",
                                       [CRUSHER_FALLING] = "falling",
                                       [CRUSHER_RISING] = "rising",
                                       [CRUSHER_STOPPING] = "stopping",
                                       NULL};
static const char *const door_controls[] = {
    [DOOR_BY_HAND] = "unchanged", [DOOR_HELD_SHUT] = "shut", [DOOR_HELD_OPEN] = "open", NULL};

// clang-format off
#define FIELD(name, member, ...) {name, offsetof(OWNER, member), .type = __VA_ARGS__}
#define WHOLE(name, member, from, to) FIELD(name, member, FIELD_INT, .low = (from), .high = (to))
#define DECIMAL(name, member, from, to) FIELD(name, member, FIELD_FIXED, .low = (from), .high = (to))
#define UNSIGNED(name, member) FIELD(name, member, FIELD_UNSIGNED)
#define FLAG(name, member) FIELD(name, member, FIELD_FLAG)
#define CHOICE(name, member, names) FIELD(name, member, FIELD_CHOICE, .choices = (names))

#define COUNT(name, member) WHOLE(name, member, 0, INT32_MAX - 1)
#define TOTAL(name, member) WHOLE(name, member, 0, MAX_RUN_TOTAL)
#define TIMER(name, member) WHOLE(name, member, 0, INT16_MAX)
#define CELL(name, member) WHOLE(name, member, -1, MAX_MAP_SIDE)
#define SHARE(name, member) DECIMAL(name, member, 0, FIXED_ONE)
#define PLACE(name, member) DECIMAL(name, member, -FIXED(256, 1), FIXED(MAX_MAP_SIDE + 256, 1))
#define HEIGHT(name, member) DECIMAL(name, member, -2 * SKY_Z, 2 * SKY_Z)
#define VELOCITY(name, member) DECIMAL(name, member, -FIXED_HALF, FIXED_HALF)
#define SECTOR_Z(name, member) DECIMAL(name, member, -FIXED(MAX_HEIGHT, 1), FIXED(MAX_HEIGHT, 1))
#define SECTOR_SPEED(name, member) DECIMAL(name, member, 0, SPEED(10 * MAX_SECTOR_SPEED) + 1)
// clang-format on

#define OWNER struct save_header
const struct field header_fields[] = {
    COUNT("serial", serial),
    CHOICE("origin", origin, origin_names),
    UNSIGNED("pack", pack),
    COUNT("level", level_number),
    COUNT("seconds", seconds),
    UNSIGNED("run", run.id),
    TOTAL("run-deaths", run.deaths),
    TOTAL("run-levels", run.levels),
    TOTAL("run-seconds", run.seconds),
    TOTAL("run-kills", run.kills),
    TOTAL("run-enemies", run.enemies),
    TOTAL("run-secrets-found", run.secrets_found),
    TOTAL("run-secrets", run.secrets),
    UNSIGNED("run-seed", run.seed),
    TOTAL("run-score", run.score),
    FLAG("run-assisted", run.is_assisted),
    {0},
};
#undef OWNER

#define OWNER struct game_options
const struct field options_fields[] = {
    CHOICE("difficulty", difficulty, difficulty_names),
    FLAG("no-enemies", no_enemies),
    {0},
};
#undef OWNER

#define OWNER struct game
const struct field game_fields[] = {
    CHOICE("outcome", outcome, outcomes),
    FLAG("xray", xray),
    FLAG("assisted", tally.is_assisted),
    UNSIGNED("clock", clock),
    COUNT("ticks", tally.ticks),
    COUNT("ticks-since-outcome", ticks_since_outcome),
    TIMER("attack-gap", attack_gap_ticks),
    UNSIGNED("random", random.state),
    WHOLE("kills", tally.kills, 0, INT32_MAX / 2),
    WHOLE("enemies", tally.enemies, 0, INT32_MAX / 2),
    {0},
};
#undef OWNER

#define OWNER struct player
const struct field player_fields[] = {
    PLACE("x", pose.x),
    PLACE("y", pose.y),
    HEIGHT("eye-z", pose.z),
    UNSIGNED("heading", pose.heading),
    DECIMAL("pitch", pose.pitch, -FIXED_ONE, FIXED_ONE),
    UNSIGNED("stride", walk.stride),
    SHARE("bob", walk.bob),
    UNSIGNED("buttons", held_buttons),
    HEIGHT("feet-z", feet_z),
    HEIGHT("ground-z", ground_z),
    VELOCITY("velocity-x", velocity.x),
    VELOCITY("velocity-y", velocity.y),
    VELOCITY("velocity-z", velocity.z),
    WHOLE("air-ticks", air_ticks, 0, COYOTE_TICKS),
    FLAG("crouched", is_crouched),
    SHARE("eye-height", eye_height),
    DECIMAL("eye-lag", eye_lag, -FIXED_ONE, FIXED_ONE),
    SHARE("dip-depth", dip_depth),
    WHOLE("dip-ticks", dip_ticks, 0, DIP_TICKS),
    WHOLE("turn-ticks", turn_ticks, -TURN_RAMP_TICKS, TURN_RAMP_TICKS),
    FLAG("levels-view", recentres_pitch),
    TIMER("damage-ticks", damage_ticks),
    TIMER("pickup-ticks", pickup_ticks),
    TIMER("hit-ticks", hit_ticks),
    SHARE("damage-strength", damage_strength),
    FLAG("damage-has-source", damage_has_source),
    UNSIGNED("damage-heading", damage_heading),
    {0},
};
#undef OWNER

#define OWNER struct gun
const struct field gun_fields[] = {
    SHARE("raised", raised),
    SHARE("lowered", lowered),
    DECIMAL("spread", spread, 0, 2 * FIXED_ONE),
    TIMER("cooldown", cooldown_ticks),
    WHOLE("since-shot", ticks_since_shot, 0, LONG_AGO_TICKS),
    TIMER("refill", refill_ticks),
    FLAG("queued", is_shot_queued),
    {0},
};
#undef OWNER

#define OWNER struct inventory
const struct field inventory_fields[] = {
    WHOLE("health", health, 0, MAX_HEALTH),
    WHOLE("armour", armour, 0, MAX_ARMOUR),
    FLAG("key-red", has_key[KEY_COLOUR_RED]),
    FLAG("key-blue", has_key[KEY_COLOUR_BLUE]),
    FLAG("key-yellow", has_key[KEY_COLOUR_YELLOW]),
    TIMER("overdrive", power_ticks[POWER_OVERDRIVE]),
    TIMER("barrier", power_ticks[POWER_BARRIER]),
    TIMER("cloak", power_ticks[POWER_CLOAK]),
    {0},
};
#undef OWNER

#define OWNER struct entity
const struct field entity_fields[] = {
    CHOICE("state", state, entity_states),
    TIMER("timer", timer),
    WHOLE("health", health, 0, INT16_MAX),
    CELL("x", cell_x),
    CELL("y", cell_y),
    HEIGHT("z", at.z),
    WHOLE("course", course, 0, COURSE_COUNT - 1),
    DECIMAL("progress", progress, 0, FIXED_ONE - 1),
    UNSIGNED("facing", facing),
    WHOLE("phase", phase, 0, MAX_PHASES - 1),
    WHOLE("attack-step", attack_step, 0, MAX_ATTACK_STEPS - 1),
    TIMER("rest", rest_ticks),
    FLAG("sees-player", sees_target),
    WHOLE("target", target, 0, MAX_ENTITIES),
    WHOLE("repaired", times_repaired, 0, MAX_REPAIRS),
    CELL("post-x", post_x),
    CELL("post-y", post_y),
    FLAG("ambush", is_ambush),
    FLAG("dropped", is_dropped),
    {0},
};
#undef OWNER

#define OWNER struct projectile
const struct field projectile_fields[] = {
    WHOLE("ticks-left", ticks_left, 0, PROJECTILE_TICKS),
    FLAG("hostile", shooter.is_hostile),
    WHOLE("shooter", shooter.number, 0, MAX_ENTITIES),
    PLACE("x", at.x),
    PLACE("y", at.y),
    HEIGHT("z", at.z),
    VELOCITY("velocity-x", velocity.x),
    VELOCITY("velocity-y", velocity.y),
    VELOCITY("velocity-z", velocity.z),
    {0},
};
#undef OWNER

#define OWNER struct effect
const struct field effect_fields[] = {
    TIMER("ticks-left", ticks_left), PLACE("x", at.x), PLACE("y", at.y), HEIGHT("z", at.z), {0},
};
#undef OWNER

#define OWNER struct world_change
const struct field change_fields[] = {
    CHOICE("type", type, change_types),
    CELL("x", x),
    CELL("y", y),
    CELL("like-x", like_x),
    CELL("like-y", like_y),
    TIMER("ticks", ticks),
    CHOICE("direction", direction, direction_names),
    CELL("cells-left", cells_left),
    HEIGHT("z", floor_z),
    HEIGHT("top", top_z),
    HEIGHT("roof", roof_z),
    {0},
};

const struct field light_change_fields[] = {
    CHOICE("type", type, change_types),
    CELL("x", x),
    CELL("y", y),
    CHOICE("mount", mount, mounts),
    CHOICE("direction", direction, direction_names),
    COUNT("twin", twin),
    WHOLE("percent", percent, 0, UINT8_MAX),
    FLAG("broken", is_broken),
    {0},
};
#undef OWNER

#define OWNER struct mechanisms
const struct field mechanisms_fields[] = {
    COUNT("timer", timer_ticks),
    WHOLE("music", music, 0, INT16_MAX),
    FLAG("secret-exit", has_taken_secret_exit),
    WHOLE("on-trigger", trigger_underfoot, 0, MAX_EVENTS),
    WHOLE("on-pad", pad_underfoot, 0, MAX_TAGS),
    WHOLE("reading", reading, 0, MAX_CONTROLS),
    PLACE("reading-x", reading_x),
    PLACE("reading-y", reading_y),
    {0},
};
#undef OWNER

#define OWNER struct event_state
const struct field event_fields[] = {
    WHOLE("next", next_action, 0, MAX_ACTIONS),
    COUNT("wait", wait_ticks),
    FLAG("triggered", has_been_triggered),
    {0},
};
#undef OWNER

#define OWNER struct sector_state
const struct field sector_fields[] = {
    SECTOR_Z("floor-goal", floor.goal),     SECTOR_SPEED("floor-speed", floor.speed),
    SECTOR_Z("ceiling-goal", ceiling.goal), SECTOR_SPEED("ceiling-speed", ceiling.speed),
    CHOICE("crusher", crusher, crushers),   WHOLE("wait", wait_ticks, INT16_MIN, INT16_MAX),
    CHOICE("doors", doors, door_controls),  FLAG("has-damage", has_damage),
    WHOLE("damage", damage, 0, 100),        {0},
};
#undef OWNER

#define OWNER struct switch_state
const struct field switch_fields[] = {FLAG("on", is_on), TIMER("ticks", ticks), {0}};
#undef OWNER
