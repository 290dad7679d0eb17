#include "app/store/settings.h"

#include "base/parse.h"
#include "base/text.h"
#include "platform/display.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

static const char *const caster_names[] = {"float", "fixed", NULL};
static const char *const lighting_names[] = {"auto", "full", "simple", NULL};
static const char *const flashes_names[] = {"off", "gentle", "full", NULL};
static const char *const hud_size_names[] = {"small", "normal", "large", NULL};
/* Pairs of spellings; the first pair is the one written. */
static const char *const switch_names[] = {"no",   "yes", "off", "on", "false",
                                           "true", "0",   "1",   NULL};

/* Either one of `names`, or a number from `low` to `high`. */
static const struct spec {
    const char *key;
    const char *const *names;
    int initial;
    int low, high;
    bool has_auto, has_hundredths;
} specs[SETTING_COUNT] = {
    [SETTING_CASTER] = {"caster", caster_names, .initial = CASTER_CHOICE_FLOAT},
    [SETTING_FOV] = {"fov", .initial = SETTING_AUTO, .low = 30, .high = 140, .has_auto = true,
                     .has_hundredths = true},
    [SETTING_SCALE] = {"scale", .initial = SETTING_AUTO, .low = 1, .high = DISPLAY_MAX_SCALE,
                       .has_auto = true},
    [SETTING_OVERSCAN] = {"overscan", .initial = 4, .high = MAX_OVERSCAN_PERCENT},
    [SETTING_SENSITIVITY] = {"sensitivity", .initial = 100, .low = 10, .high = 500},
    [SETTING_INVERT] = {"invert", switch_names, .initial = false},
    [SETTING_VIEW_BOB] = {"view-bob", switch_names, .initial = true},
    [SETTING_EFFECTS_VOLUME] = {"effects-volume", .initial = 80, .high = 100},
    [SETTING_MUSIC_VOLUME] = {"music-volume", .initial = 50, .high = 100},
    [SETTING_BRIGHTNESS] = {"brightness", .initial = 100, .low = 50, .high = 200},
    [SETTING_LIGHTING] = {"lighting", lighting_names, .initial = LIGHTING_AUTO},
    [SETTING_FLASHES] = {"flashes", flashes_names, .initial = FLASHES_GENTLE - FLASHES_OFF},
    [SETTING_SHAKE] = {"shake", .initial = 50, .high = 100},
    [SETTING_HUD_SIZE] = {"hud-size", hud_size_names, .initial = HUD_NORMAL - HUD_SMALL},
    [SETTING_CAPTIONS] = {"captions", switch_names, .initial = false},
};

struct settings settings_default(void) {
    struct settings settings = {.bindings = bindings_default()};
    for (int setting = 0; setting < SETTING_COUNT; setting++) {
        settings.values[setting] = specs[setting].initial;
    }
    return settings;
}

const char *setting_key(enum setting setting) {
    return specs[setting].key;
}

static bool parse_number(const struct spec *spec, const char *text, int *value) {
    if (spec->has_auto && strcasecmp(text, "auto") == 0) {
        *value = SETTING_AUTO;
        return true;
    }
    fixed number = 0;
    if (spec->has_hundredths && parse_fixed(text, spec->low, spec->high, &number)) {
        *value = fixed_floor(number * 100 + FIXED_HALF);
        return true;
    }
    return parse_int(text, spec->low, spec->high, value);
}

bool setting_parse(enum setting setting, const char *text, int *value, struct error *error) {
    const struct spec *spec = &specs[setting];
    if (spec->names == NULL) {
        return parse_number(spec, text, value) ||
               error_set(error, "'%s' is not %sa %snumber from %d to %d", text,
                         spec->has_auto ? "auto or " : "", spec->has_hundredths ? "" : "whole ",
                         spec->low, spec->high);
    }
    bool is_switch = spec->names == switch_names;
    if (!parse_choice(text, spec->names, value)) {
        char list[64];
        text_list_choices(list, sizeof list, spec->names);
        return error_set(error, "'%s' is not %s", text, is_switch ? "no or yes" : list);
    }
    if (is_switch) {
        *value %= 2;
    }
    return true;
}

struct setting_text setting_format(enum setting setting, int value) {
    const struct spec *spec = &specs[setting];
    struct setting_text result = {"auto"};
    if (spec->names != NULL) {
        snprintf(result.text, sizeof result.text, "%s", spec->names[value]);
    } else if (!spec->has_auto || value != SETTING_AUTO) {
        snprintf(result.text, sizeof result.text, "%g", value / (spec->has_hundredths ? 100.0 : 1));
    }
    return result;
}

bool sound_device_parse(const char *text, struct sound_device *device, struct error *error) {
    if (*text == '\0' || strlen(text) >= sizeof device->name) {
        return error_set(error, "give auto, or an ALSA name of up to %zu bytes",
                         sizeof device->name - 1);
    }
    *device = (struct sound_device){0};
    snprintf(device->name, sizeof device->name, "%s", strcasecmp(text, "auto") != 0 ? text : "");
    return true;
}

const char *sound_device_format(const struct sound_device *device) {
    return device->name[0] != '\0' ? device->name : "auto";
}

void settings_apply_changes(struct settings *settings, const struct settings *before,
                            const struct settings *after) {
    for (int setting = 0; setting < SETTING_COUNT; setting++) {
        if (after->values[setting] != before->values[setting]) {
            settings->values[setting] = after->values[setting];
        }
    }
    if (strcmp(after->sound_device.name, before->sound_device.name) != 0) {
        settings->sound_device = after->sound_device;
    }
    bindings_apply_changes(&settings->bindings, &before->bindings, &after->bindings);
}

struct view_request settings_view_request(const struct settings *settings,
                                          const struct overrides *overrides) {
    bool is_fixed = settings_value(settings, overrides, SETTING_CASTER) == CASTER_CHOICE_FIXED;
    return (struct view_request){
        .caster = is_fixed ? &caster_fixed : &caster_float,
        .fov = angle_from_degrees(
            FIXED(settings_value(settings, overrides, SETTING_FOV), FOV_STEPS_PER_DEGREE)),
        .overscan = settings_value(settings, overrides, SETTING_OVERSCAN),
        .brightness = settings_value(settings, overrides, SETTING_BRIGHTNESS),
        .shake = settings_value(settings, overrides, SETTING_SHAKE),
        .flashes = FLASHES_OFF + settings_value(settings, overrides, SETTING_FLASHES),
        .simple_light = settings_value(settings, overrides, SETTING_LIGHTING) == LIGHTING_SIMPLE,
        .hud_size = HUD_SMALL + settings_value(settings, overrides, SETTING_HUD_SIZE),
        .captions = settings_value(settings, overrides, SETTING_CAPTIONS),
        .view_bob = settings_value(settings, overrides, SETTING_VIEW_BOB),
    };
}
