/* Input past these is refused before anything is allocated for it. */
#pragma once

enum {
    MAX_MAP_SIDE = 1024,
    MAX_LEVEL_FILE_BYTES = 16 << 20,
    MAX_SAVE_BYTES = 64 << 20, /* room for any level, even one of blank lines with CRLF */
    MAX_THINGS = 4096,
    MAX_CELL_KINDS = 4096 + 2, /* a level's own, the outside ground and the grid's edge */
    MAX_TAGS = 4096,
    MAX_EVENTS = 1024,
    MAX_ACTIONS = 8192,         /* of all the events together */
    MAX_ACTED_CELLS = 1 << 20,  /* by all those actions, which may come in one tick */
    MAX_CONTROLS = 4096,        /* switches and terminals */
    MAX_LIGHTS = 4096,          /* cells and things that a level gives `glow` */
    MAX_WALL_PICTURES = 4096,   /* cells */
    MAX_PLACES = 16384,         /* lines */
    MAX_PLACED_CELLS = 8 << 20, /* by all those lines together */
    MAX_HEIGHT = 64,            /* tiles above or below zero */
    MAX_LEVEL_TEXTURES = 255,
    MAX_LEVEL_FRAMES = 1024, /* of all its textures together */
    MAX_LEVEL_TEXTURE_BYTES = 256 << 20,
    MAX_PACK_LEVELS = 256,
    MAX_PACK_FILES = 4096,
    MAX_PACK_BYTES = 512 << 20, /* unpacked */
    MAX_OWN_SOUNDS = 128,       /* that a level and its definitions read from files */
    MAX_LEVEL_MUSIC_FILES = 8,
    MAX_IMAGE_SIDE = 4096,
    MAX_FRAME_WIDTH = 7680,
    MAX_FRAME_HEIGHT = 4320,
};
