/* What every definition has, and the parts that several types share. */
#pragma once

#include "base/fixed.h"
#include "base/sound.h"

#include <stdbool.h>

enum {
    TICKS_PER_SECOND = 60, /* of the simulation; every time in a definition is in ticks */
    MAX_DEF_NAME = 31,
    DEF_TEXT_BYTES = 96,
    DEFAULT_TEXELS = 64,
    MAX_ROW_FRAMES = 64,
    MAX_GLOW_RADIUS = 16, /* tiles */
};

#define DEFAULT_GLOW_RADIUS FIXED(5, 1)

/* The light that something gives. */
struct glow {
    uint32_t rgb; /* 0 for none */
    fixed radius; /* where it has faded to nothing */
    bool flickers, pulses;
};

static inline bool glow_shines(struct glow glow) {
    return glow.rgb != 0 && glow.radius > 0;
}

enum frame_count {
    FRAMES_FULL_SHEET = -1,
    FRAMES_AUTO, /* as the picture's shape suggests */
};

/* The first member of each definition. */
struct def {
    char name[MAX_DEF_NAME + 1];
    int index;                   /* among the definitions of its type */
    int line;                    /* of the latest text to define or change it */
    char sprite[DEF_TEXT_BYTES]; /* a built-in picture's name, or a file's */
    int sheet;                   /* that picture's index in the list of sheets */
    int texels;                  /* of that picture, to a tile */
    /* The next three are for a picture that is a file. */
    int frames;                   /* in a row, or one of enum frame_count */
    bool has_own_texels;          /* or else it is drawn as large as the model */
    char model[MAX_DEF_NAME + 1]; /* the built-in picture whose place it took, if any */
    struct glow glow;
    enum ambience ambience; /* of a thing or a texture */
    bool is_implied;        /* by a file's name where a definition's was due; its own is made up */
};

/* What a texture or sky does besides being seen: the built-in one of this name, or else a file. */
struct texture_def {
    struct def base;
    char file[DEF_TEXT_BYTES];
};

/* A sound that is read from a file. It takes the place of any built-in one of its name. */
struct sound_def {
    struct def base;
    char file[DEF_TEXT_BYTES], caption[DEF_TEXT_BYTES];
    int volume; /* percent */
};

/* Damage is at the centre, and falls evenly to nothing at the radius. */
struct blast {
    fixed radius; /* 0 for what does not explode */
    int damage, player_damage;
};
