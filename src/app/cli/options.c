#include "app/cli/options.h"

#include "app/cli/option_table.h"
#include "app/cli/option_values.h"
#include "app/endless/seed.h"
#include "base/array.h"
#include "level/campaign.h"

#include <getopt.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

enum {
    GETOPT_BASE = 256, /* above every short option */
};

/* For the options whose value is one of a few names. */
static bool take_name(struct options *options, enum option_id id, const char *text,
                      struct error *error) {
    const char *const names[OPTION_COUNT][5] = {
        [OPTION_LAB] = {lab_view_name(1), lab_view_name(2), lab_view_name(3), lab_view_name(4)},
        [OPTION_OUTPUT] = {[DISPLAY_AUTO] = "auto",
                           [DISPLAY_DRM] = "drm",
                           [DISPLAY_FBDEV] = "fbdev",
                           [DISPLAY_TERMINAL] = "terminal"},
        [OPTION_ROTATE] = {"0", "90", "180", "270"},
        [OPTION_COLOURS] =
            {[COLOURS_AUTO] = "auto", [COLOURS_24_BIT] = "24bit", [COLOURS_256] = "256"},
        [OPTION_INPUT] = {"auto", "terminal"},
        [OPTION_AUTOPLAY] = {"clumsy"},
    };
    int index = 0;
    if (!option_parse_name(text, id == OPTION_DIFFICULTY ? difficulty_names : names[id], &index,
                           error)) {
        return false;
    }
    if (id == OPTION_DIFFICULTY) {
        options->start.game.difficulty = index;
    } else if (id == OPTION_AUTOPLAY) {
        options->is_clumsy = true;
    } else if (id == OPTION_LAB) {
        options->lab = LAB_OFF + 1 + index;
    } else if (id == OPTION_OUTPUT) {
        options->console.display.kind = index;
    } else if (id == OPTION_COLOURS) {
        options->console.display.colours = index;
    } else if (id == OPTION_ROTATE) {
        options->console.display.rotate = index * 90;
    } else {
        options->console.terminal_input_only = index == 1;
    }
    return true;
}

static bool take_override(struct overrides *overrides, enum setting setting, const char *text,
                          struct error *error) {
    overrides->is_set[setting] = true;
    return setting_parse(setting, text, &overrides->values[setting], error);
}

static bool take_string(const char **string, const char *text, struct error *error) {
    *string = text;
    return *text != '\0' || error_set(error, "the value is empty");
}

static bool take_value(struct options *options, enum option_id id, const char *text,
                       struct error *error) {
    struct display_options *display = &options->console.display;
    switch (id) {
    case OPTION_LEVEL:
        return option_parse_count(text, MAX_PACK_LEVELS, &options->level.number, error);
    case OPTION_ENDLESS:
        options->endless.has_seed = true;
        return seed_parse(text, &options->endless.seed, error);
    case OPTION_GENERATE:
        return option_parse_floor(text, &options->endless.seed, &options->endless.depth, error);
    case OPTION_POSE:
        return option_parse_pose(text, &options->start.pose, error);
    case OPTION_SEED:
        return option_parse_seed(text, &options->start.game.seed, error);
    case OPTION_CASTER:
        return take_override(&options->overrides, SETTING_CASTER, text, error);
    case OPTION_FOV:
        return take_override(&options->overrides, SETTING_FOV, text, error);
    case OPTION_SCALE:
        return take_override(&options->overrides, SETTING_SCALE, text, error);
    case OPTION_LIGHTING:
        return take_override(&options->overrides, SETTING_LIGHTING, text, error);
    case OPTION_SOUND_DEVICE:
        options->overrides.has_sound_device = true;
        return sound_device_parse(text, &options->overrides.sound_device, error);
    case OPTION_THREADS:
        return option_parse_count(text, RENDERER_MAX_THREADS, &options->threads, error);
    case OPTION_SIMD:
        return take_string(&options->simd, text, error);
    case OPTION_DEVICE:
        return take_string(&display->device, text, error);
    case OPTION_CONNECTOR:
        return take_string(&display->connector, text, error);
    case OPTION_MODE:
        return option_parse_size(text, &display->mode_width, &display->mode_height,
                                 &display->mode_hz, error);
    case OPTION_SCREENSHOT:
        return take_string(&options->screenshot_path, text, error);
    case OPTION_AT:
        return option_parse_seconds(text, &options->screenshot_ticks, error);
    case OPTION_SIZE:
        return option_parse_size(text, &options->width, &options->height, NULL, error);
    default:
        return take_name(options, id, text, error);
    }
}

static bool explain_refusal(int code, const char *argument, struct error *error) {
    if (optopt >= GETOPT_BASE) {
        return error_set(error, "--%s %s", option_specs[optopt - GETOPT_BASE].name,
                         code == ':' ? "needs a value" : "takes no value");
    }
    return optopt != 0 ? error_set(error, "there is no option -%c", optopt)
                       : error_set(error, "'%s' is unknown or ambiguous", argument);
}

static bool read_options(struct options *options, int argc, char **argv, bool *is_given,
                         struct error *error) {
    struct option table[OPTION_COUNT + 1] = {0};
    for (int id = 0; id < OPTION_COUNT; id++) {
        table[id] = (struct option){option_specs[id].name,
                                    option_value_is_optional(id)     ? optional_argument
                                    : option_specs[id].value != NULL ? required_argument
                                                                     : no_argument,
                                    NULL, GETOPT_BASE + id};
    }
    optind = 0; /* starts getopt afresh */
    for (int code; (code = getopt_long(argc, argv, ":h", table, NULL)) != -1;) {
        if (code == '?' || code == ':') {
            return explain_refusal(code, argv[optind - 1], error);
        }
        enum option_id id = code == 'h' ? OPTION_HELP : code - GETOPT_BASE;
        is_given[id] = true;
        if (optarg != NULL && !take_value(options, id, optarg, error)) {
            return error_prefix(error, "--%s", option_specs[id].name);
        }
    }
    if (argc - optind > 1) {
        return error_set(error, "only one FILE can be named, but '%s' follows '%s'",
                         argv[optind + 1], argv[optind]);
    }
    options->level.path = optind < argc ? argv[optind] : NULL;
    return true;
}

static bool choose_task(struct options *options, const bool *is_given, struct error *error) {
    static const enum option_id task_options[] = {
        [TASK_EDIT] = OPTION_EDIT,         [TASK_SCREENSHOT] = OPTION_SCREENSHOT,
        [TASK_TIMEDEMO] = OPTION_TIMEDEMO, [TASK_CHECK] = OPTION_CHECK,
        [TASK_AUTOPLAY] = OPTION_AUTOPLAY, [TASK_GENERATE] = OPTION_GENERATE,
        [TASK_DOCTOR] = OPTION_DOCTOR};
    for (int task = TASK_PLAY + 1; task < ARRAY_LENGTH(task_options); task++) {
        if (!is_given[task_options[task]]) {
            continue;
        }
        if (options->task != TASK_PLAY) {
            return error_set(error, "--%s and --%s cannot be used together",
                             option_specs[task_options[options->task]].name,
                             option_specs[task_options[task]].name);
        }
        options->task = task;
    }
    return true;
}

/* As in "--screenshot my.level", where the level would be taken for the picture. */
static bool would_replace_other_file(const char *picture_path) {
    const char *ending = strrchr(picture_path, '.');
    struct stat status;
    return (ending == NULL || strcasecmp(ending, ".png") != 0) &&
           stat(picture_path, &status) == 0 && S_ISREG(status.st_mode) && status.st_size > 0;
}

static bool check_endless(const struct options *options, struct error *error) {
    bool is_generating = options->task == TASK_GENERATE;
    if (options->endless.is_asked && is_generating) {
        return error_set(error, "--endless and --generate cannot be used together");
    }
    if (options->endless.is_asked && level_source_is_set(options->level)) {
        return error_set(error,
                         "--endless takes no FILE or --level; give a seed as --endless=SEED");
    }
    return !is_generating || !level_source_is_set(options->level) ||
           error_set(error, "--generate takes no FILE or --level; it prints to standard output");
}

static bool check_combination(const struct options *options, const bool *is_given,
                              struct error *error) {
    bool has_level = level_source_is_set(options->level);
    bool is_drawn_headless = options->task == TASK_SCREENSHOT || options->task == TASK_TIMEDEMO;
    if (options->level.number != 0 && options->level.path != NULL &&
        !pack_is_recognised(options->level.path)) {
        return error_set(error, "--level and a FILE cannot be used together, unless it is a pack");
    }
    if (options->level.path == NULL && options->level.number > campaign_level_count) {
        return error_set(error, "--level: '%d' is not a whole number from 1 to %d",
                         options->level.number, campaign_level_count);
    }
    if (is_given[OPTION_COMPARE] && options->lab != LAB_COMPARE) {
        return error_set(error, "--compare and --lab=%s cannot be used together",
                         lab_view_name(options->lab));
    }
    if (is_given[OPTION_SIZE] && !is_drawn_headless) {
        return error_set(error,
                         "--size goes with --screenshot or --timedemo; a display takes --mode");
    }
    if (is_given[OPTION_AT] && options->task != TASK_SCREENSHOT) {
        return error_set(error, "--at goes with --screenshot");
    }
    if (options->task == TASK_SCREENSHOT && would_replace_other_file(options->screenshot_path)) {
        return error_set(error, "--screenshot would replace '%s', which is not named as a PNG",
                         options->screenshot_path);
    }
    if ((options->task == TASK_CHECK || options->task == TASK_EDIT) && !has_level) {
        return error_set(error, "--%s needs a FILE or --level",
                         options->task == TASK_EDIT ? "edit" : "check");
    }
    if (options->start.pose.is_set && !has_level && !is_drawn_headless) {
        return error_set(error, "--pose needs a FILE or --level");
    }
    return true;
}

bool options_parse(struct options *options, int argc, char **argv, struct error *error) {
    *options = (struct options){
        .start.game.difficulty = DIFFICULTY_NORMAL,
        .console.display.rotate = DISPLAY_ROTATE_AUTO,
        .endless.seed = seed_at_random(),
        .simd = "auto",
        .width = 1920,
        .height = 1080,
    };
    bool is_given[OPTION_COUNT] = {0};
    if (!read_options(options, argc, argv, is_given, error)) {
        return false;
    }
    if (is_given[OPTION_HELP] || is_given[OPTION_VERSION]) {
        options->task = is_given[OPTION_HELP] ? TASK_HELP : TASK_VERSION;
        return true;
    }
    options->start.xray = is_given[OPTION_XRAY];
    options->endless.is_asked = is_given[OPTION_ENDLESS];
    options->no_hud = is_given[OPTION_NO_HUD];
    options->start.game.no_enemies = is_given[OPTION_NO_ENEMIES];
    options->mute = is_given[OPTION_MUTE];
    if (is_given[OPTION_COMPARE] && !is_given[OPTION_LAB]) {
        options->lab = LAB_COMPARE;
    }
    return choose_task(options, is_given, error) && check_endless(options, error) &&
           check_combination(options, is_given, error);
}
