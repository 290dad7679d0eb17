#include "game/player/explored.h"
#include "game/save/fields.h"
#include "game/save/mechanism_records.h"
#include "game/save/state.h"
#include "world/change.h"

#include <inttypes.h>

static void print_inventory(FILE *stream, const char *word, const struct defs *defs,
                            const struct inventory *inventory) {
    fprintf(stream, "%s in-hand=%s", word, defs->weapons[inventory->weapon].base.name);
    for (int i = 0; i < defs->counts[DEF_WEAPON]; i++) {
        if (inventory->has_weapon[i]) {
            fprintf(stream, " weapon=%s", defs->weapons[i].base.name);
        }
    }
    for (int i = 0; i < defs->counts[DEF_AMMO]; i++) {
        if (inventory->ammo[i] > 0) {
            fprintf(stream, " ammo=%s:%d", defs->ammo[i].base.name, inventory->ammo[i]);
        }
    }
    for (int i = 0; i < defs->counts[DEF_UPGRADE]; i++) {
        for (int taken = 0; taken < inventory->upgrades.of[i]; taken++) {
            fprintf(stream, " upgrade=%s", defs->upgrades[i].base.name);
        }
    }
    record_end_with_fields(stream, inventory_fields, inventory);
}

static void print_player(FILE *stream, const struct game *game) {
    const struct player *player = &game->player;
    const struct defs *defs = game_defs(game);
    fputs("player", stream);
    record_end_with_fields(stream, player_fields, player);
    print_inventory(stream, "brought", defs, &game->start_inventory);
    print_inventory(stream, "inventory", defs, &player->inventory);
    fprintf(stream, "gun wanted=%s", defs->weapons[player->gun.wanted].base.name);
    record_end_with_fields(stream, gun_fields, &player->gun);
}

static void print_entities(FILE *stream, const struct game *game) {
    for (int i = 0; i < game->entity_count; i++) {
        const struct entity *entity = &game->entities[i];
        if (entity->state == ENTITY_ABSENT) {
            continue;
        }
        fprintf(stream, "thing slot=%d is=%s", i, entity->def->base.name);
        if (entity->tag != TAG_NONE) {
            fprintf(stream, " tag=%s", game->world.level->tags[entity->tag].text);
        }
        record_end_with_fields(stream, entity_fields, entity);
    }
}

static void print_shots(FILE *stream, const struct game *game) {
    for (int i = 0; i < MAX_PROJECTILES; i++) {
        if (game->projectiles[i].ticks_left > 0) {
            fprintf(stream, "projectile slot=%d is=%s", i, game->projectiles[i].def->base.name);
            record_end_with_fields(stream, projectile_fields, &game->projectiles[i]);
        }
    }
    for (int i = 0; i < MAX_EFFECTS; i++) {
        if (game->effects[i].ticks_left > 0) {
            fprintf(stream, "effect slot=%d is=%s", i, game->effects[i].def->base.name);
            record_end_with_fields(stream, effect_fields, &game->effects[i]);
        }
    }
}

static void print_discoveries(FILE *stream, const struct game *game) {
    const struct grid *grid = &game->world.grid;
    for (int i = 0; i < game->secrets.cell_count; i++) {
        const struct secret_cell *cell = &game->secrets.cells[i];
        if (cell->is_found) {
            fprintf(stream, "secret x=%d y=%d\n", cell->index % grid->width,
                    cell->index / grid->width);
        }
    }
    for (int i = 0; i < explored_word_count(grid); i++) {
        if (game->seen[i] != 0) {
            fprintf(stream, "seen word=%d bits=%" PRIu32 "\n", i, game->seen[i]);
        }
    }
}

static void print_change(void *stream, const struct world_change *change) {
    fputs("change", stream);
    record_end_with_fields(
        stream, change->type == CHANGE_LIGHT ? light_change_fields : change_fields, change);
}

void state_print(const struct game *game, FILE *stream) {
    fputs("options", stream);
    record_end_with_fields(
        stream, options_fields,
        &(struct game_options){game->difficulty, .no_enemies = game->no_enemies});
    fputs("game", stream);
    record_end_with_fields(stream, game_fields, game);
    print_player(stream, game);
    print_entities(stream, game);
    print_shots(stream, game);
    print_discoveries(stream, game);
    mechanism_records_print(game, stream);
    world_list_changes(&game->world, print_change, stream);
}
