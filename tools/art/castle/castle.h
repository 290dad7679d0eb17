/* The pictures and sounds of the example pack. Each function writes its files into `folder`. */
#pragma once

#include "solids/model.h"

static const struct material oak = {RUST, 6.4, WOOD};

void castle_textures_save(const char *folder);
void castle_water_save(const char *folder);
void castle_hangings_save(const char *folder);
void castle_knights_save(const char *folder);
void castle_props_save(const char *folder);
void castle_crossbow_save(const char *folder);
void castle_screens_save(const char *folder);
void castle_skies_save(const char *folder);
void castle_sounds_save(const char *folder);
