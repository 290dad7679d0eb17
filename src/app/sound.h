/* What the player hears: joins the game and the menus to the mixer, and that to the speaker.
 *
 * Every function accepts NULL, which is a game without sound. */
#pragma once

#include "audio/music.h"
#include "base/sound.h"

#include <stdbool.h>

struct game;
struct sound_system;

/* NULL where there can be no sound. The device is opened later, in the background. */
struct sound_system *sound_open(void);
void sound_close(struct sound_system *system);

struct sound_request {
    enum music music;
    bool is_paused;                   /* the music keeps its place, and only menus are heard */
    bool is_away;                     /* the card is given up */
    int effects_volume, music_volume; /* percent */
};

/* Cheap when nothing has changed. */
void sound_set(struct sound_system *system, struct sound_request request);

/* Plays what the latest tick gave off, as its player hears it. */
void sound_play_tick(struct sound_system *system, const struct game *game);

void sound_play_in_menu(struct sound_system *system, enum sound sound);
