#include "game/mechanisms/actions.h"

#include "game/actors/actor.h"
#include "game/combat/breach.h"
#include "game/emit.h"
#include "game/mechanisms/arrivals.h"
#include "game/mechanisms/motion.h"
#include "game/visuals/shake.h"
#include "world/mover.h"
#include "world/sector.h"

/* A door that is held shut closes by itself, once nobody is in it. */
static void hold_doors(struct game *game, tag_id tag, enum door_control control) {
    struct world *world = &game->world;
    const struct cell_list *cells = &world->level->sectors[tag].cells;
    world->sectors[tag].doors = control;
    sector_apply_state(world, tag);
    for (int i = 0; control == DOOR_HELD_OPEN && i < cells->count; i++) {
        if (world_open_door(world, cells->at[i].x, cells->at[i].y, 0) == DOOR_STARTS_OPENING) {
            emit_cell_sound(game, SOUND_DOOR_OPEN, cells->at[i].x, cells->at[i].y);
        }
    }
}

static void breach(struct game *game, tag_id tag) {
    const struct cell_list *cells = &game->world.level->sectors[tag].cells;
    bool has_breached = false;
    for (int i = 0; i < cells->count; i++) {
        has_breached |= breach_wall(game, cells->at[i].x, cells->at[i].y);
    }
    if (has_breached) {
        struct point3 at = motion_nearest_point(game, tag);
        emit_sound(game, SOUND_EXPLOSION, at);
        emit_sound(game, SOUND_WALL_BREACHED, at);
        shake_from_blast(game, at, FIXED(4, 1));
    }
}

static void wake(struct game *game, tag_id tag) {
    for (int i = 0; i < game->entity_count; i++) {
        if (game->entities[i].tag == tag && game->entities[i].state == ENTITY_UNAWARE) {
            actor_wake(game, &game->entities[i]);
        }
    }
}

static void change_sector(struct game *game, const struct event_action *action) {
    struct sector_state *sector = &game->world.sectors[action->tag];
    switch (action->type) {
    case VERB_OPEN:
        hold_doors(game, action->tag, DOOR_HELD_OPEN);
        break;
    case VERB_CLOSE:
        hold_doors(game, action->tag, DOOR_HELD_SHUT);
        break;
    case VERB_FLOOR:
        sector->floor = (struct slide){action->value, action->speed};
        break;
    case VERB_CEILING:
    case VERB_CRUSH:
        sector->ceiling = (struct slide){action->value, action->speed};
        sector->crusher = action->type == VERB_CRUSH ? CRUSHER_FALLING : CRUSHER_OFF;
        sector->wait_ticks = 0;
        break;
    case VERB_STOP:
        sector->crusher = sector->crusher == CRUSHER_OFF ? CRUSHER_OFF : CRUSHER_STOPPING;
        break;
    case VERB_HURT:
        sector->has_damage = true;
        sector->damage = action->value;
        break;
    default:
        breach(game, action->tag);
        break;
    }
    motion_note_change(game, action->tag);
}

static void speak(struct game *game, const struct event_action *action) {
    game->output.message = level_string(game->world.level, action->value);
    game->output.speaker = action->type == VERB_OVERSEER ? SPEAKER_OVERSEER : SPEAKER_NONE;
    if (action->type == VERB_OVERSEER) {
        emit_player_sound(game, SOUND_OVERSEER_VOICE);
    }
}

void action_perform(struct game *game, const struct event_action *action) {
    switch (action->type) {
    case VERB_LIGHT:
        world_set_lights(&game->world, action->tag, action->value);
        break;
    case VERB_SPAWN:
        arrivals_call(game, action->tag);
        break;
    case VERB_WAKE:
        wake(game, action->tag);
        break;
    case VERB_SAY:
    case VERB_OVERSEER:
        speak(game, action);
        break;
    case VERB_SOUND:
        emit_player_sound(game, action->value);
        break;
    case VERB_SHAKE:
        shake_start(game, FIXED_ONE);
        break;
    case VERB_MUSIC:
        game->mechanisms.music = action->value;
        break;
    case VERB_TIMER:
        game->mechanisms.timer_ticks = action->value;
        game->mechanisms.timer_event = action->event;
        game->mechanisms.revision++;
        break;
    case VERB_KILL:
        player_kill(game);
        break;
    default:
        change_sector(game, action);
        break;
    }
}
