/* A right checksum proves nothing about a file that someone has edited, so nothing is trusted. */
#include "base/array.h"
#include "game/lamps.h"
#include "game/player/explored.h"
#include "game/save/fields.h"
#include "game/save/mechanism_records.h"
#include "game/save/state.h"
#include "world/change.h"

#include <string.h>

struct reader {
    struct game *game;
    struct report *report;
};

static const struct file_position whole_file;

/* NULL, with a note, for one that this release does not have. */
static const void *find_def(const struct reader *reader, enum def_type type, struct span name) {
    const void *def = defs_find(game_defs(reader->game), type, name);
    if (def == NULL) {
        report_note(reader->report, whole_file, "'%.*s' is no longer in the game, so is left out",
                    SPAN_SHOWN(name));
    }
    return def;
}

static bool read_index(struct span pairs, const char *name, int count, int *index) {
    return span_to_int(record_value(pairs, name), index) && *index < count;
}

static void read_ammo(const struct reader *reader, struct span value, struct inventory *inventory) {
    const struct ammo_def *ammo = find_def(reader, DEF_AMMO, span_take_word(&value, ":"));
    int rounds = 0;
    if (ammo != NULL && span_take_character(&value, ':') && span_to_int(value, &rounds)) {
        inventory->ammo[ammo->base.index] = int_min(rounds, ammo->capacity);
    }
}

static void read_upgrade(const struct reader *reader, struct span name,
                         struct inventory *inventory) {
    const struct upgrade_def *upgrade = find_def(reader, DEF_UPGRADE, name);
    if (upgrade != NULL) {
        upgrade_add(&inventory->upgrades, upgrade);
    }
}

/* The first weapon, unless the named one is owned. */
static int choose_owned(const struct reader *reader, const struct inventory *inventory,
                        struct span name) {
    const struct def *weapon = defs_find(game_defs(reader->game), DEF_WEAPON, name);
    return weapon != NULL && inventory->has_weapon[weapon->index] ? weapon->index : FIRST_WEAPON;
}

static struct inventory parse_inventory(const struct reader *reader, struct span pairs) {
    struct inventory inventory = inventory_new();
    record_read_fields(pairs, inventory_fields, &inventory);
    for (struct span rest = pairs, name, value; record_take_pair(&rest, &name, &value);) {
        const struct def *weapon =
            span_is(name, "weapon") ? find_def(reader, DEF_WEAPON, value) : NULL;
        if (weapon != NULL) {
            inventory.has_weapon[weapon->index] = true;
        } else if (span_is(name, "ammo")) {
            read_ammo(reader, value, &inventory);
        } else if (span_is(name, "upgrade")) {
            read_upgrade(reader, value, &inventory);
        }
    }
    inventory.weapon = choose_owned(reader, &inventory, record_value(pairs, "in-hand"));
    return inventory;
}

/* Each of these is false for a record that cannot be true of this level. */

static bool read_game(const struct reader *reader, struct span pairs) {
    record_read_fields(pairs, game_fields, reader->game);
    return true;
}

static bool read_player(const struct reader *reader, struct span pairs) {
    struct player *player = &reader->game->player;
    record_read_fields(pairs, player_fields, player);
    return grid_contains(&reader->game->world.grid, fixed_floor(player->pose.x),
                         fixed_floor(player->pose.y));
}

static bool read_brought(const struct reader *reader, struct span pairs) {
    reader->game->start_inventory = parse_inventory(reader, pairs);
    return true;
}

static bool read_inventory(const struct reader *reader, struct span pairs) {
    struct player *player = &reader->game->player;
    player->inventory = parse_inventory(reader, pairs);
    player->gun = gun_new(game_weapon_in_hand(reader->game));
    return true;
}

static bool read_gun(const struct reader *reader, struct span pairs) {
    struct player *player = &reader->game->player;
    record_read_fields(pairs, gun_fields, &player->gun);
    player->gun.wanted = choose_owned(reader, &player->inventory, record_value(pairs, "wanted"));
    return true;
}

/* Its definition may have changed since the save, even in its role. */
static void fit_to_definition(struct entity *entity) {
    const struct thing_def *def = entity->def;
    bool is_actor = entity->state >= ENTITY_UNAWARE;
    bool is_whole = entity->state == ENTITY_STILL || entity_is_live_enemy(entity);
    if (is_actor != entity_is_enemy(entity)) {
        entity->state = is_whole ? entity_make(def).state : ENTITY_ABSENT;
    }
    bool has_health = entity->health > 0 && entity->health <= def->health;
    entity->health = !is_whole ? 0 : has_health ? entity->health : def->health;
    entity->phase = int_clamp(def->phase_count - 1, 0, entity->phase);
    if (entity_is_solid(entity) && !def->can_move) {
        entity->progress = 0;
    }
}

static bool read_thing(const struct reader *reader, struct span pairs) {
    struct game *game = reader->game;
    const struct thing_def *def = find_def(reader, DEF_THING, record_value(pairs, "is"));
    if (def == NULL) {
        return true;
    }
    struct entity entity = entity_make(def);
    record_read_fields(pairs, entity_fields, &entity);
    entity.tag = level_find_tag(game->world.level, record_value(pairs, "tag"));
    fit_to_definition(&entity);
    int slot = 0;
    if (!read_index(pairs, "slot", game->entity_capacity, &slot) ||
        game->entities[slot].state != ENTITY_ABSENT ||
        !grid_contains(&game->world.grid, entity.cell_x, entity.cell_y) ||
        !grid_contains(&game->world.grid, entity_next_x(&entity), entity_next_y(&entity))) {
        return false;
    }
    entity_put(game, slot, entity);
    return true;
}

static bool read_projectile(const struct reader *reader, struct span pairs) {
    struct projectile projectile = {
        .def = find_def(reader, DEF_PROJECTILE, record_value(pairs, "is"))};
    int slot = 0;
    record_read_fields(pairs, projectile_fields, &projectile);
    if (projectile.def != NULL && read_index(pairs, "slot", MAX_PROJECTILES, &slot)) {
        reader->game->projectiles[slot] = projectile;
    }
    return true;
}

static bool read_effect(const struct reader *reader, struct span pairs) {
    struct effect effect = {.def = find_def(reader, DEF_EFFECT, record_value(pairs, "is"))};
    int slot = 0;
    record_read_fields(pairs, effect_fields, &effect);
    if (effect.def != NULL && read_index(pairs, "slot", MAX_EFFECTS, &slot)) {
        reader->game->effects[slot] = effect;
    }
    return true;
}

static bool read_secret(const struct reader *reader, struct span pairs) {
    const struct grid *grid = &reader->game->world.grid;
    int x = 0, y = 0;
    return read_index(pairs, "x", grid->width, &x) && read_index(pairs, "y", grid->height, &y) &&
           secrets_mark_found(reader->game, x, y);
}

static bool read_seen(const struct reader *reader, struct span pairs) {
    int word = 0;
    int64_t bits = 0;
    if (!read_index(pairs, "word", explored_word_count(&reader->game->world.grid), &word) ||
        !span_to_integer(record_value(pairs, "bits"), &bits)) {
        return false;
    }
    reader->game->seen[word] = (uint32_t)bits;
    return true;
}

static bool read_change(const struct reader *reader, struct span pairs) {
    struct world_change change = {.percent = 100};
    record_read_fields(pairs, change_fields, &change);
    record_read_fields(pairs, light_change_fields, &change);
    return world_apply_change(&reader->game->world, &change);
}

static bool read_record(const struct reader *reader, struct span line) {
    static const struct {
        const char *word;
        bool (*read)(const struct reader *reader, struct span pairs);
    } records[] = {
        {"game", read_game},
        {"player", read_player},
        {"brought", read_brought},
        {"inventory", read_inventory},
        {"gun", read_gun},
        {"thing", read_thing},
        {"projectile", read_projectile},
        {"effect", read_effect},
        {"secret", read_secret},
        {"seen", read_seen},
        {"change", read_change},
    };
    struct span word = span_take_word(&line, "");
    bool fits = mechanism_records_read(reader->game, word, line);
    for (int i = 0; i < ARRAY_LENGTH(records); i++) {
        fits &= !span_is(word, records[i].word) || records[i].read(reader, line);
    }
    return fits || report_error(reader->report, whole_file,
                                "it is damaged: '%.*s%.*s' does not fit its level",
                                SPAN_SHOWN(word), SPAN_SHOWN(line));
}

/* Without the level's things, and with nothing seen. */
static struct game *create_empty_game(struct span records, const struct level *level,
                                      struct report *report) {
    struct game_options options = {.difficulty = DIFFICULTY_NORMAL};
    record_read_fields(record_find(records, "options"), options_fields, &options);
    struct error error;
    struct game *game = game_create(level, &options, &error);
    if (game == NULL) {
        report_error(report, whole_file, "%s", error.text);
        return NULL;
    }
    entities_clear(game);
    mechanisms_clear(game);
    /* A save lists only the lights that differ from this, which the start may have changed. */
    for (int i = 0; i < level->light_count; i++) {
        game->world.lights[i] = (struct light_state){.percent = 100};
    }
    memset(game->seen, 0, explored_word_count(&level->grid) * sizeof *game->seen);
    return game;
}

static bool finish_player(struct game *game, struct report *report) {
    struct player *player = &game->player;
    player->previous_pose = player->pose;
    player->previous_walk = player->walk;
    player->previous_gun = player->gun;
    return (player->inventory.health == 0) == (game->outcome == OUTCOME_DEAD) ||
           report_error(report, whole_file, "it is damaged: the player is both dead and alive");
}

struct game *state_read(struct span records, const struct level *level, struct report *report) {
    struct reader reader = {create_empty_game(records, level, report), report};
    bool is_sound = reader.game != NULL;
    while (is_sound && records.length > 0) {
        is_sound = read_record(&reader, span_take_line(&records));
    }
    if (!is_sound || !finish_player(reader.game, report)) {
        game_destroy(reader.game);
        return NULL;
    }
    mechanism_records_finish(reader.game);
    lamps_put_out_absent(reader.game);
    return reader.game;
}
