#include "game/save/record.h"

#include "base/array.h"
#include "game/player/explored.h"
#include "world/change.h"

#include <stdio.h>
#include <string.h>

/* A bool or a 32-bit number. The order of the tables is the save format. */
struct field {
    size_t offset, size;
    int32_t low, high;
};

#define FIELD(member, low, high)                                                                   \
    { offsetof(OWNER, member), sizeof(((OWNER *)0)->member), low, high }
#define ANY(member) FIELD(member, INT32_MIN, INT32_MAX)
#define FLAG(member) FIELD(member, 0, 1)
#define UP_TO(member, high) FIELD(member, 0, high)
#define WITHIN(member, limit) FIELD(member, -(limit), limit)
#define PLACE(member) FIELD(member, -FIXED(256, 1), FIXED(MAX_MAP_SIDE + 256, 1))
#define HEIGHT(member) WITHIN(member, 2 * SKY_Z)
#define VELOCITY(member) WITHIN(member, FIXED_HALF)
#define TIMER(member) UP_TO(member, 10 * TICKS_PER_SECOND)

#define INVENTORY_FIELDS                                                                           \
    UP_TO(inventory.health, MAX_HEALTH), UP_TO(inventory.armour, MAX_ARMOUR),                      \
        UP_TO(inventory.ammo[AMMO_SHELLS], MAX_SHELLS),                                            \
        UP_TO(inventory.ammo[AMMO_BULLETS], MAX_BULLETS),                                          \
        UP_TO(inventory.ammo[AMMO_CHARGES], MAX_CHARGES),                                          \
        FLAG(inventory.has_weapon[WEAPON_SHOTGUN]), FLAG(inventory.has_weapon[WEAPON_RIFLE]),      \
        FLAG(inventory.has_weapon[WEAPON_BREACHER]), UP_TO(inventory.weapon, WEAPON_COUNT - 1)

#define OWNER struct game_start
static const struct field start_fields[] = {
    ANY(fingerprint),
    UP_TO(options.difficulty, DIFFICULTY_COUNT - 1),
    FLAG(options.no_enemies),
    INVENTORY_FIELDS,
};
#undef OWNER

#define OWNER struct game
static const struct field game_fields[] = {
    FLAG(xray),
    UP_TO(outcome, OUTCOME_FINISHED),
    ANY(clock),
    UP_TO(ticks_since_outcome, INT32_MAX),
    TIMER(attack_gap_ticks),
    ANY(random.state),
    UP_TO(tally.ticks, INT32_MAX),
    UP_TO(tally.kills, MAX_THINGS),
    UP_TO(tally.secrets_found, INT32_MAX / 2),
    FLAG(tally.is_assisted),
};
#undef OWNER

#define OWNER struct player
static const struct field player_fields[] = {
    PLACE(pose.x),
    PLACE(pose.y),
    HEIGHT(pose.z),
    ANY(pose.heading),
    WITHIN(pose.pitch, FIXED_ONE),
    ANY(walk.stride),
    UP_TO(walk.bob, FIXED_ONE),
    ANY(held_buttons),
    HEIGHT(feet_z),
    HEIGHT(ground_z),
    VELOCITY(velocity.x),
    VELOCITY(velocity.y),
    VELOCITY(velocity.z),
    UP_TO(air_ticks, COYOTE_TICKS),
    FLAG(is_crouched),
    UP_TO(eye_height, FIXED_ONE),
    WITHIN(eye_lag, FIXED_ONE),
    UP_TO(dip_depth, FIXED_ONE),
    UP_TO(dip_ticks, DIP_TICKS),
    WITHIN(turn_ticks, TURN_RAMP_TICKS),
    FLAG(levels_view),
    TIMER(damage_ticks),
    TIMER(pickup_ticks),
    TIMER(hit_ticks),
    UP_TO(damage_strength, FIXED_ONE),
    FLAG(damage_has_source),
    ANY(damage_heading),
};
static const struct field kit_fields[] = {
    INVENTORY_FIELDS,
    FLAG(inventory.has_key[KEY_COLOUR_RED]),
    FLAG(inventory.has_key[KEY_COLOUR_BLUE]),
    FLAG(inventory.has_key[KEY_COLOUR_YELLOW]),
    UP_TO(gun.wanted, WEAPON_COUNT - 1),
    UP_TO(gun.raised, FIXED_ONE),
    UP_TO(gun.lowered, FIXED_ONE),
    UP_TO(gun.spread, FIXED_HALF),
    TIMER(gun.cooldown_ticks),
    UP_TO(gun.ticks_since_shot, LONG_AGO_TICKS),
    UP_TO(gun.charge_ticks, CHARGE_MAKING_TICKS),
};
#undef OWNER

#define OWNER struct entity
static const struct field entity_fields[] = {
    UP_TO(state, ENTITY_STATE_COUNT - 1),
    TIMER(timer),
    UP_TO(health, INT16_MAX),
    HEIGHT(at.z),
    UP_TO(cell_x, MAX_MAP_SIDE),
    UP_TO(cell_y, MAX_MAP_SIDE),
    UP_TO(course, COURSE_COUNT - 1),
    UP_TO(progress, FIXED_ONE - 1),
    ANY(facing),
    UP_TO(phase, MAX_PHASES - 1),
    UP_TO(attack_state, MAX_ATTACK_STATES - 1),
    TIMER(rest_ticks),
    FLAG(sees_player),
    FLAG(has_loot),
};
#undef OWNER

#define OWNER struct projectile
static const struct field projectile_fields[] = {
    UP_TO(ticks_left, PROJECTILE_TICKS),
    UP_TO(kind, PROJECTILE_KIND_COUNT - 1),
    PLACE(at.x),
    PLACE(at.y),
    HEIGHT(at.z),
    VELOCITY(velocity.x),
    VELOCITY(velocity.y),
    VELOCITY(velocity.z),
};
#undef OWNER

#define OWNER struct effect
static const struct field effect_fields[] = {
    TIMER(ticks_left), UP_TO(kind, EFFECT_KIND_COUNT - 1), PLACE(at.x), PLACE(at.y), HEIGHT(at.z),
};
#undef OWNER

#define OWNER struct secret_cell
static const struct field secret_fields[] = {FLAG(is_found)};
#undef OWNER

#define OWNER struct world_change
static const struct field change_fields[] = {
    UP_TO(type, CHANGE_HEIGHTS), ANY(x),          ANY(y), ANY(ticks), ANY(like_x), ANY(like_y),
    UP_TO(direction, WEST),      ANY(cells_left),
};
#undef OWNER

static const struct field word_fields[] = {{0, sizeof(uint32_t), INT32_MIN, INT32_MAX}};

/* An array of like objects. A record holds an index into it, then that object's fields. */
struct section {
    const char *tag;
    const struct field *fields;
    int field_count;
    void *objects;
    size_t object_size;
    int object_count;
    bool is_sparse; /* an object whose first field is 0 is left out */
};

#define SECTION(tag, fields, objects, count, is_sparse)                                            \
    ((struct section){tag, fields, ARRAY_LENGTH(fields), (void *)(objects), sizeof *(objects),     \
                      count, is_sparse})

enum {
    GAME_SECTION_COUNT = 8
};

static struct section game_section(const struct game *game, int index) {
    const struct section sections[GAME_SECTION_COUNT] = {
        SECTION("game", game_fields, game, 1, false),
        SECTION("player", player_fields, &game->player, 1, false),
        SECTION("kit", kit_fields, &game->player, 1, false),
        SECTION("thing", entity_fields, game->entities, game->entity_count, false),
        SECTION("shot", projectile_fields, game->projectiles, MAX_PROJECTILES, true),
        SECTION("effect", effect_fields, game->effects, MAX_EFFECTS, true),
        SECTION("secret", secret_fields, game->secrets.cells, game->secrets.cell_count, true),
        SECTION("seen", word_fields, game->seen, explored_word_count(&game->world.grid), true),
    };
    return sections[index];
}

static void *field_address(const struct section *section, int object, int field) {
    return (char *)section->objects + section->object_size * object + section->fields[field].offset;
}

static int32_t field_value(const struct section *section, int object, int field) {
    const void *address = field_address(section, object, field);
    if (section->fields[field].size == sizeof(bool)) {
        return *(const bool *)address;
    }
    int32_t value;
    memcpy(&value, address, sizeof value);
    return value;
}

struct visitor {
    void (*visit)(void *context, const struct record *record);
    void *context;
};

static void list_section(struct section section, const struct visitor *visitor) {
    struct record record = {.count = section.field_count + 1};
    snprintf(record.tag, sizeof record.tag, "%s", section.tag);
    for (int object = 0; object < section.object_count; object++) {
        if (section.is_sparse && field_value(&section, object, 0) == 0) {
            continue;
        }
        record.values[0] = object;
        for (int field = 0; field < section.field_count; field++) {
            record.values[field + 1] = field_value(&section, object, field);
        }
        visitor->visit(visitor->context, &record);
    }
}

static void list_change(void *visitor, const struct world_change *change) {
    list_section(SECTION("world", change_fields, change, 1, false), visitor);
}

void records_list(const struct game *game, void (*visit)(void *context, const struct record *),
                  void *context) {
    struct visitor visitor = {visit, context};
    struct game_start start = {game->world.level->fingerprint,
                               {.difficulty = game->difficulty, .no_enemies = game->no_enemies},
                               game->start_inventory};
    list_section(SECTION("start", start_fields, &start, 1, false), &visitor);
    for (int i = 0; i < GAME_SECTION_COUNT; i++) {
        list_section(game_section(game, i), &visitor);
    }
    world_list_changes(&game->world, list_change, &visitor);
}

static bool read_into(struct section section, const struct record *record) {
    int object = record->values[0];
    if (strcmp(record->tag, section.tag) != 0 || record->count != section.field_count + 1 ||
        object < 0 || object >= section.object_count) {
        return false;
    }
    for (int i = 0; i < section.field_count; i++) {
        const struct field *field = &section.fields[i];
        int32_t value = record->values[i + 1];
        if (value < field->low || value > field->high) {
            return false;
        }
        if (field->size == sizeof(bool)) {
            *(bool *)field_address(&section, object, i) = value;
        } else {
            memcpy(field_address(&section, object, i), &value, sizeof value);
        }
    }
    return true;
}

bool record_read_start(const struct record *record, struct game_start *start) {
    *start = (struct game_start){.inventory = inventory_new()};
    start->options.carried = &start->inventory;
    return read_into(SECTION("start", start_fields, start, 1, false), record) &&
           start->inventory.has_weapon[start->inventory.weapon];
}

bool record_apply(const struct record *record, struct game *game) {
    for (int i = 0; i < GAME_SECTION_COUNT; i++) {
        if (read_into(game_section(game, i), record)) {
            return true;
        }
    }
    struct world_change change = {0};
    return read_into(SECTION("world", change_fields, &change, 1, false), record) &&
           world_apply_change(&game->world, &change);
}
