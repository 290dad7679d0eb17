/* What the player hears: joins the game and the menus to the mixer, and that to the speaker.
 *
 * Every function accepts NULL, which is a game without sound. */
#pragma once

#include "audio/files/sound_bank.h"
#include "base/error.h"
#include "base/sound.h"
#include "platform/sound_devices.h"

struct game;
struct sound_system;

/* NULL where there can be no sound. The device is opened later, in the background. */
struct sound_system *sound_open(void);
void sound_close(struct sound_system *system);

struct sound_request {
    struct sound_bank *bank; /* NULL keeps the last */
    enum music music;
    bool is_paused;                   /* the music keeps its place, and only menus are heard */
    bool is_away;                     /* the card is given up */
    int effects_volume, music_volume; /* percent */
    struct sound_route route;
};

/* Cheap when nothing has changed. */
void sound_set(struct sound_system *system, struct sound_request request);

/* True once for a chosen device that would not open. */
bool sound_take_problem(struct sound_system *system, struct error *problem);

/* Plays what the latest tick gave off, and the ambience, as its player hears them. */
void sound_play_tick(struct sound_system *system, const struct game *game);

void sound_play_in_menu(struct sound_system *system, enum sound sound);
