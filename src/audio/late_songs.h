/* Tracks 7 to 12. */
#pragma once

#include "audio/song.h"

extern const struct song song_undertow, song_ascent, song_piecework, song_frostbite, song_sovereign,
    song_catalogue;
