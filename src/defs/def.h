/* What every definition has, and the parts that several types share. */
#pragma once

#include "base/fixed.h"
#include "base/sound.h"

#include <stdbool.h>

enum {
    TICKS_PER_SECOND = 60, /* of the simulation; every time in a definition is in ticks */
    MAX_DEF_NAME = 31,
    DEF_TEXT_BYTES = 96,
};

/* The first member of each definition. */
struct def {
    char name[MAX_DEF_NAME + 1];
    int index;                   /* among the definitions of its type */
    int line;                    /* of the latest text to define or change it */
    char sprite[DEF_TEXT_BYTES]; /* a built-in picture's name, or a file's */
    int sheet;                   /* that picture's index in the list of sheets */
};

/* Damage is at the centre, and falls evenly to nothing at the radius. */
struct blast {
    fixed radius; /* 0 for what does not explode */
    int damage, player_damage;
};
