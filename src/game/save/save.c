/* After the version, each line is a record. The checksum covers their words and numbers, not the
 * blanks between them, so a save survives a change of line endings. */
#include "game/save/save.h"

#include "game/player/explored.h"
#include "game/save/record.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#define HASH_START UINT32_C(2166136261)

enum {
    SAVE_VERSION = 1
};

static const char version_tag[] = "raybreach-game";
static const char checksum_tag[] = "checksum";

/* FNV-1a. */
static void hash_byte(uint32_t *hash, uint8_t byte) {
    *hash = (*hash ^ byte) * UINT32_C(16777619);
}

static void hash_record(void *hash, const struct record *record) {
    for (const char *letter = record->tag; *letter; letter++) {
        hash_byte(hash, (uint8_t)*letter);
    }
    for (int i = 0; i < record->count; i++) {
        for (int shift = 0; shift < 32; shift += 8) {
            hash_byte(hash, (uint8_t)((uint32_t)record->values[i] >> shift));
        }
    }
}

uint32_t game_hash(const struct game *game) {
    uint32_t hash = HASH_START;
    records_list(game, hash_record, &hash);
    return hash;
}

static void print_record(void *stream, const struct record *record) {
    fputs(record->tag, stream);
    for (int i = 0; i < record->count; i++) {
        fprintf(stream, " %" PRId32, record->values[i]);
    }
    fputc('\n', stream);
}

char *game_save(const struct game *game, struct error *error) {
    char *text = NULL;
    size_t length;
    FILE *stream = open_memstream(&text, &length);
    if (stream) {
        fprintf(stream, "%s %d\n", version_tag, SAVE_VERSION);
        records_list(game, print_record, stream);
        fprintf(stream, "%s %" PRId32 "\n", checksum_tag, (int32_t)game_hash(game));
        bool is_whole = !ferror(stream);
        if (fclose(stream) == 0 && is_whole && text) {
            return text;
        }
    }
    free(text);
    error_set(error, "out of memory for the saved game");
    return NULL;
}

/* Moves `*text` past one line. */
static bool parse_record(const char **text, struct record *record) {
    const char *at = *text + strspn(*text, " \t\r\n");
    size_t length = strcspn(at, " \t\r\n");
    if (length == 0 || length >= sizeof record->tag) {
        return false;
    }
    *record = (struct record){0};
    memcpy(record->tag, at, length);
    for (at += length; at += strspn(at, " \t\r"), *at != '\n' && *at != '\0';) {
        char *end;
        long long value = strtoll(at, &end, 10);
        if (end == at || value < INT32_MIN || value > INT32_MAX ||
            record->count == MAX_RECORD_VALUES) {
            return false;
        }
        record->values[record->count++] = (int32_t)value;
        at = end;
    }
    *text = at;
    return true;
}

static bool is_single(const struct record *record, const char *tag) {
    return record->count == 1 && strcmp(record->tag, tag) == 0;
}

static bool checksum_matches(const char *text) {
    uint32_t hash = HASH_START;
    struct record record;
    while (parse_record(&text, &record)) {
        if (is_single(&record, checksum_tag)) {
            return (uint32_t)record.values[0] == hash && text[strspn(text, " \t\r\n")] == '\0';
        }
        hash_record(&hash, &record);
    }
    return false;
}

static bool state_suits_kind(const struct entity *entity) {
    const struct species *species = species_of(entity->kind);
    if (entity->health > species->health || (entity->has_loot && !species->drops_loot)) {
        return false;
    }
    if (entity_is_enemy(entity)) {
        return entity->state != ENTITY_STILL && entity->state != ENTITY_FUSED &&
               entity->phase < species->phase_count &&
               (entity->health > 0) == entity_is_live_enemy(entity);
    }
    return entity->progress == 0 && (entity->state == ENTITY_STILL ||
                                     (entity->state <= ENTITY_FUSED && entity->health == 0));
}

static bool restore_entity(struct game *game, struct entity *entity) {
    int x = entity->cell_x, y = entity->cell_y;
    int next_x = entity->progress > 0 ? x + course_dx(entity->course) : x;
    int next_y = entity->progress > 0 ? y + course_dy(entity->course) : y;
    if (!state_suits_kind(entity) || !grid_contains(&game->world.grid, x, y) ||
        !grid_contains(&game->world.grid, next_x, next_y)) {
        return false;
    }
    entity_locate(entity);
    entity->previous = entity->at;
    if (entity_is_solid(entity)) {
        if (entity_in_cell(game, x, y) || entity_in_cell(game, next_x, next_y)) {
            return false;
        }
        entity_hold_cells(game, entity, true);
    }
    return true;
}

static bool restore_player(struct game *game) {
    struct player *player = &game->player;
    const struct inventory *inventory = &player->inventory;
    player->previous_pose = player->pose;
    player->previous_walk = player->walk;
    player->previous_gun = player->gun;
    return grid_contains(&game->world.grid, fixed_floor(player->pose.x),
                         fixed_floor(player->pose.y)) &&
           inventory->has_weapon[inventory->weapon] && inventory->has_weapon[player->gun.wanted] &&
           (inventory->health == 0) == (game->outcome == OUTCOME_DEAD);
}

/* A right checksum proves nothing about a file that someone has edited, so everything is checked.
 */
static bool restore(struct game *game, const char *text) {
    const struct grid *grid = &game->world.grid;
    memset(game->seen, 0, explored_word_count(grid) * sizeof *game->seen);
    for (int i = 0; i < game->entity_count; i++) {
        entity_hold_cells(game, &game->entities[i], false);
    }
    struct record record;
    while (parse_record(&text, &record) && !is_single(&record, checksum_tag)) {
        if (!record_apply(&record, game)) {
            return false;
        }
    }
    for (int i = 0; i < game->entity_count; i++) {
        if (!restore_entity(game, &game->entities[i])) {
            return false;
        }
    }
    return restore_player(game);
}

static struct game *refuse_as_damaged(struct game *game, struct error *error) {
    game_destroy(game);
    error_set(error, "the saved game is damaged");
    return NULL;
}

struct game *game_load(const struct level *level, const char *text, bool *has_restarted,
                       struct error *error) {
    struct record record;
    struct game_start start;
    *has_restarted = false;
    if (!parse_record(&text, &record) || !is_single(&record, version_tag) || record.values[0] < 1) {
        return refuse_as_damaged(NULL, error);
    }
    if (record.values[0] > SAVE_VERSION) {
        error_set(error, "the game was saved by a newer raybreach; use that one to continue it");
        return NULL;
    }
    if (!checksum_matches(text) || !parse_record(&text, &record) ||
        !record_read_start(&record, &start)) {
        return refuse_as_damaged(NULL, error);
    }
    struct game *game = game_create(level, &start.options, error);
    *has_restarted = start.fingerprint != level->fingerprint;
    return !game || *has_restarted || restore(game, text) ? game : refuse_as_damaged(game, error);
}
