/* What the player hears: joins the game and the menus to the mixer, and that to the speaker.
 *
 * Every function accepts NULL, which is a game without sound. */
#pragma once

#include "base/sound.h"

struct app;
struct game;
struct sound_system;

/* NULL where there can be no sound. The device is opened later, in the background. */
struct sound_system *sound_open(void);
void sound_close(struct sound_system *system);

/* Brings the music, the volumes and the speaker into line with what the app is doing. */
void sound_follow_app(struct sound_system *system, const struct app *app);

/* Plays what the latest tick gave off, as its player hears it. */
void sound_play_tick(struct sound_system *system, const struct game *game);

void sound_play_in_menu(struct sound_system *system, enum sound sound);
