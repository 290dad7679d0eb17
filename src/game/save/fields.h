/* The fields of each record. Their names are the save format: a released one keeps its meaning
 * for ever, and a new one needs only a default that suits the saves that lack it. */
#pragma once

#include "game/save/record.h"

extern const struct field header_fields[];       /* struct save_header */
extern const struct field options_fields[];      /* struct game_options */
extern const struct field game_fields[];         /* struct game */
extern const struct field player_fields[];       /* struct player */
extern const struct field gun_fields[];          /* struct gun */
extern const struct field inventory_fields[];    /* struct inventory */
extern const struct field entity_fields[];       /* struct entity */
extern const struct field projectile_fields[];   /* struct projectile */
extern const struct field effect_fields[];       /* struct effect */
extern const struct field change_fields[];       /* struct world_change */
extern const struct field light_change_fields[]; /* the same, of CHANGE_LIGHT */
extern const struct field mechanisms_fields[];   /* struct mechanisms */
extern const struct field event_fields[];        /* struct event_state */
extern const struct field sector_fields[];       /* struct sector_state */
extern const struct field switch_fields[];       /* struct switch_state */
