/* A level being played, up to a moment after death or the exit. */
#pragma once

#include "app/modes/playthrough.h"
#include "app/pages/play_pages.h"

struct play_mode {
    struct playthrough playthrough;
    bool has_outcome; /* death or the exit has been dealt with */
    bool shows_automap;
    struct automap_view automap;
    struct menu_tally tally; /* once the exit is reached */
    char controls_hint[128]; /* empty for none */
};

/* Takes the playthrough. */
struct play_mode play_mode_begin(struct playthrough playthrough, struct services *services);

/* For a player who has just begun a game: its first seconds say how to fire, use and get help. */
void play_mode_explain_controls(struct play_mode *play, const struct services *services);

/* Death or the exit is returned only once it is time for the page that follows. */
enum outcome play_mode_tick(struct play_mode *play, struct services *services);

/* For a press while no page is open. */
struct choice play_mode_act(struct play_mode *play, struct services *services,
                            enum player_action action);

/* The request already has its menu and its notice, if any. */
void play_mode_show(const struct play_mode *play, const struct services *services,
                    struct view_request *request);
enum music play_mode_music(const struct play_mode *play);

const struct play_pages *play_mode_pages(const struct play_mode *play);
