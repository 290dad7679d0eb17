#include "game/save/v1/fingerprint.h"

#include "base/array.h"
#include "base/hash.h"

/* In the order in which version 1 numbered them. */
static const char *const things[] = {
    "guard",    "rusher",     "drone",        "turret",       "heavy",  "boss",    "key-red",
    "key-blue", "key-yellow", "health-small", "health-large", "armour", "bullets", "shells",
    "charges",  "shotgun",    "rifle",        "breacher",     "barrel", "lamp",    "terminal",
    "plant",    "cone",       "debris",       "tank",         NULL};

/* Folded, so that high bits reach the low ones too. */
static uint32_t hash_number(uint32_t hash, uint32_t number) {
    hash = hash_add(hash, number);
    return hash ^ (hash >> 15);
}

static uint32_t hash_numbers(uint32_t hash, const int32_t *numbers, int count) {
    for (int i = 0; i < count; i++) {
        hash = hash_number(hash, numbers[i]);
    }
    return hash;
}

static uint32_t hash_text(uint32_t hash, const char *text) {
    for (; *text != '\0'; text++) {
        hash = hash_number(hash, (unsigned char)*text);
    }
    return hash_number(hash, 0);
}

static uint32_t hash_texture(uint32_t hash, const struct texture_reference *texture) {
    return texture->source == TEXTURE_COLOUR ? hash_number(hash, texture->rgb)
                                             : hash_text(hash, texture->name);
}

/* Textures go by name, as their ids depend on the order of the legend. */
static uint32_t hash_kind(uint32_t hash, const struct level *level, const struct cell_kind *kind) {
    const int32_t numbers[] = {
        kind->shape,     kind->floor_z, kind->top_z,
        kind->roof_z,    kind->light,   kind->axis,
        kind->key,       kind->is_exit, kind->is_push_wall | kind->is_cracked << 1,
        kind->is_secret, kind->damage,  kind->opened};
    const texture_id textures[] = {kind->floor,        kind->ceiling,      kind->side,
                                   kind->jamb,         kind->faces[NORTH], kind->faces[EAST],
                                   kind->faces[SOUTH], kind->faces[WEST]};
    for (int i = 0; i < ARRAY_LENGTH(textures); i++) {
        int id = textures[i];
        hash = hash_texture(hash, id == TEXTURE_SKY ? &level->sky : &level->textures[id]);
    }
    return hash_numbers(hash, numbers, ARRAY_LENGTH(numbers));
}

uint32_t v1_fingerprint(const struct level *level) {
    const struct grid *grid = &level->grid;
    const int32_t header[] = {grid->width,          grid->height,        level->start_x,
                              level->start_y,       level->start_facing, level->fog_distance,
                              level->view_distance, level->par_seconds,  level->music};
    uint32_t hash = hash_numbers(HASH_START, header, ARRAY_LENGTH(header));
    hash = hash_text(hash_text(hash, level->name), level->briefing);
    for (int i = 0; i < level->kind_count; i++) {
        hash = hash_kind(hash, level, &level->kinds[i]);
    }
    for (int i = 0; i < level->thing_count; i++) {
        const struct placed_thing *thing = &level->things[i];
        const int32_t numbers[] = {span_find(span_of(thing->def->base.name), things), thing->x,
                                   thing->y, thing->facing_degrees / 90, thing->min_difficulty};
        hash = hash_numbers(hash, numbers, ARRAY_LENGTH(numbers));
    }
    for (int y = 0; y < grid->height; y++) {
        for (int x = 0; x < grid->width; x++) {
            hash = hash_number(hash, *grid_cell(grid, x, y));
        }
    }
    return hash;
}
