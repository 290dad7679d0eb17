/* Every option: its name, what it takes, and its line in --help. */
#pragma once

#include <stdbool.h>
#include <stdio.h>

enum option_id {
    OPTION_LEVEL,
    OPTION_ENDLESS,
    OPTION_DIFFICULTY,
    OPTION_POSE,
    OPTION_NO_ENEMIES,
    OPTION_SEED,
    OPTION_MUTE,
    OPTION_CASTER,
    OPTION_FOV,
    OPTION_XRAY,
    OPTION_NO_HUD,
    OPTION_COMPARE,
    OPTION_LAB,
    OPTION_SCALE,
    OPTION_LIGHTING,
    OPTION_THREADS,
    OPTION_SIMD,
    OPTION_OUTPUT,
    OPTION_DEVICE,
    OPTION_CONNECTOR,
    OPTION_MODE,
    OPTION_ROTATE,
    OPTION_COLOURS,
    OPTION_INPUT,
    OPTION_SOUND_DEVICE,
    OPTION_EDIT,
    OPTION_SCREENSHOT,
    OPTION_AT,
    OPTION_TIMEDEMO,
    OPTION_SIZE,
    OPTION_CHECK,
    OPTION_AUTOPLAY,
    OPTION_GENERATE,
    OPTION_DOCTOR,
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_COUNT,
};

struct option_spec {
    const char *name, *value, *help;
    const char *heading; /* of the group that starts here */
};

extern const struct option_spec option_specs[OPTION_COUNT];

bool option_value_is_optional(enum option_id id);

void option_table_print_help(FILE *stream);
