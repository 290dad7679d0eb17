/* The command line. */
#pragma once

#include "app/loading/loaded_level.h"
#include "app/store/settings.h"
#include "platform/console.h"

enum task {
    TASK_PLAY,
    TASK_EDIT,
    TASK_SCREENSHOT,
    TASK_TIMEDEMO,
    TASK_CHECK,
    TASK_AUTOPLAY,
    TASK_GENERATE,
    TASK_DOCTOR,
    TASK_HELP,
    TASK_VERSION,
};

/* The strings are those of argv. */
struct options {
    enum task task;
    /* All zero when none was named. The path may be a pack's or a save's. */
    struct level_source level;
    struct level_start start;
    struct {
        bool is_asked; /* by --endless */
        bool has_seed; /* or else `seed` is a random one */
        uint32_t seed;
        int depth; /* for --generate */
    } endless;
    bool no_hud, mute;
    bool is_clumsy; /* of the autopilot */
    enum lab_view lab;
    struct overrides overrides;
    struct console_options console;
    int threads; /* 0 for one per core */
    const char *simd;
    const char *screenshot_path;
    int screenshot_ticks; /* to let pass first */
    int width, height;    /* of a frame drawn with no device */
};

/* False for wrong usage. Like getopt, it reorders `argv`. */
bool options_parse(struct options *options, int argc, char **argv, struct error *error);

/* Whether `loaded` is the first level of a pack that was named without picking one. */
static inline bool options_name_whole_pack(const struct options *options,
                                           const struct loaded_level *loaded) {
    return options->level.number == 0 && loaded_level_pack(loaded) != NULL && !loaded->is_from_save;
}

/* Whether a level is named that must be loaded first. The editor reads a level file by itself. */
static inline bool options_load_level(const struct options *options) {
    struct level_source level = options->level;
    bool is_for_editor = options->task == TASK_EDIT && level.number == 0 && level.path != NULL &&
                         !pack_is_recognised(level.path);
    return level_source_is_set(level) && !is_for_editor;
}
