/* What the player can change in the options menu. */
#pragma once

#include "app/input/bindings.h"
#include "platform/sound_devices.h"
#include "ui/view.h"

enum setting {
    SETTING_CASTER,      /* an enum caster_choice */
    SETTING_FOV,         /* in FOV_STEPS_PER_DEGREE, or SETTING_AUTO */
    SETTING_SCALE,       /* or SETTING_AUTO */
    SETTING_OVERSCAN,    /* percent of each side that text keeps clear of */
    SETTING_SENSITIVITY, /* percent */
    SETTING_INVERT,
    SETTING_VIEW_BOB,
    SETTING_EFFECTS_VOLUME, /* percent */
    SETTING_MUSIC_VOLUME,   /* percent */
    SETTING_BRIGHTNESS,     /* percent */
    SETTING_LIGHTING,       /* an enum lighting_choice */
    SETTING_FLASHES,        /* an enum flashes, counted from FLASHES_OFF */
    SETTING_SHAKE,          /* percent */
    SETTING_HUD_SIZE,       /* an enum hud_size, counted from HUD_SMALL */
    SETTING_CAPTIONS,
    SETTING_COUNT,
};

enum lighting_choice {
    LIGHTING_AUTO,
    LIGHTING_FULL,
    LIGHTING_SIMPLE,
};

enum caster_choice {
    CASTER_CHOICE_FLOAT,
    CASTER_CHOICE_FIXED,
};

enum {
    SETTING_AUTO = 0,
    FOV_STEPS_PER_DEGREE = 100,
    MAX_OVERSCAN_PERCENT = 10,
};

struct settings {
    int values[SETTING_COUNT];
    struct sound_device sound_device;
    struct bindings bindings;
};

/* Values that stand in for the settings during one run, and are never stored. */
struct overrides {
    bool is_set[SETTING_COUNT];
    int values[SETTING_COUNT];
    bool has_sound_device;
    struct sound_device sound_device;
};

struct setting_text {
    char text[16];
};

struct settings settings_default(void);

const char *setting_key(enum setting setting); /* in the settings file */

/* The error says what the setting takes. */
bool setting_parse(enum setting setting, const char *text, int *value, struct error *error);
struct setting_text setting_format(enum setting setting, int value);

static inline int settings_value(const struct settings *settings, const struct overrides *overrides,
                                 enum setting setting) {
    return overrides->is_set[setting] ? overrides->values[setting] : settings->values[setting];
}

/* The same three for the one setting that is a name. */
bool sound_device_parse(const char *text, struct sound_device *device, struct error *error);
const char *sound_device_format(const struct sound_device *device);

static inline struct sound_device settings_sound_device(const struct settings *settings,
                                                        const struct overrides *overrides) {
    return overrides->has_sound_device ? overrides->sound_device : settings->sound_device;
}

/* Copies into `settings` only what differs between the other two. */
void settings_apply_changes(struct settings *settings, const struct settings *before,
                            const struct settings *after);

/* A request with only what the settings decide filled in. */
struct view_request settings_view_request(const struct settings *settings,
                                          const struct overrides *overrides);
