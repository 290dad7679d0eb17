#include "app/store/settings_text.h"

#include "app/store/files/ini_edit.h"

#include <string.h>
#include <strings.h>

#define OPTIONS_SECTION "options"
#define CONTROLS_SECTION "controls"
#define SOUND_DEVICE_KEY "sound-device"

enum {
    SETTINGS_VERSION = 1
};

/* Keys are unique, so one under the wrong heading still counts. SETTING_COUNT for none. */
static enum setting find_setting(const char *key) {
    int setting = 0;
    while (setting < SETTING_COUNT && strcasecmp(key, setting_key(setting)) != 0) {
        setting++;
    }
    return setting;
}

static enum player_action find_action(const char *key) {
    int action = 0;
    while (action < ACTION_COUNT && strcasecmp(key, action_key(action)) != 0) {
        action++;
    }
    return action;
}

static bool take_entry(void *context, const struct ini_entry *entry, struct error *error) {
    struct settings *settings = context;
    enum setting setting = find_setting(entry->key);
    if (setting != SETTING_COUNT) {
        return setting_parse(setting, entry->value, &settings->values[setting], error);
    }
    if (strcasecmp(entry->key, SOUND_DEVICE_KEY) == 0) {
        return sound_device_parse(entry->value, &settings->sound_device, error);
    }
    enum player_action action = find_action(entry->key);
    if (action != ACTION_COUNT) {
        return bindings_parse(&settings->bindings, action, entry->value, error);
    }
    return error_set(error, "there is no such setting");
}

bool settings_read(struct settings *settings, const char *text, struct report *report) {
    *settings = settings_default();
    if (!ini_file_read(text, SETTINGS_VERSION, take_entry, settings, report)) {
        *settings = settings_default();
        return false;
    }
    return true;
}

static struct settings settings_in(const char *text) {
    struct settings settings;
    struct report ignored = {0};
    settings_read(&settings, text != NULL ? text : "", &ignored);
    report_destroy(&ignored);
    return settings;
}

static bool has_same_controls(const struct bindings *one, const struct bindings *other,
                              enum player_action action) {
    return memcmp(one->controls[action], other->controls[action], sizeof *one->controls) == 0;
}

static bool has_same_sound_device(const struct settings *one, const struct settings *other) {
    return strcmp(one->sound_device.name, other->sound_device.name) == 0;
}

struct edit {
    const struct settings *wanted;
    struct settings found;
    struct setting_text option;
    struct control_list controls;
};

static const char *change_option(struct edit *edit, enum setting setting, const char *old_value) {
    int wanted = edit->wanted->values[setting];
    int value = 0;
    struct error error;
    if (edit->found.values[setting] == wanted ||
        !setting_parse(setting, old_value, &value, &error)) {
        return NULL;
    }
    edit->option = setting_format(setting, wanted);
    return edit->option.text;
}

static const char *change_sound_device(const struct edit *edit, const char *old_value) {
    struct sound_device old;
    struct error error;
    bool stays = has_same_sound_device(&edit->found, edit->wanted) ||
                 !sound_device_parse(old_value, &old, &error);
    return stays ? NULL : sound_device_format(&edit->wanted->sound_device);
}

/* Lines take controls from each other. So once any binding changes, a line must not go on listing
 * a control that its action has lost: it might win it back. */
static const char *change_controls(struct edit *edit, enum player_action action,
                                   const char *old_value) {
    const struct bindings *wanted = &edit->wanted->bindings;
    struct bindings listed = {0};
    struct error error;
    if (memcmp(&edit->found.bindings, wanted, sizeof *wanted) == 0 ||
        !bindings_parse(&listed, action, old_value, &error) ||
        has_same_controls(&listed, wanted, action)) {
        return NULL;
    }
    edit->controls = bindings_list(wanted, action, DEVICES_ALL);
    return edit->controls.text;
}

static const char *change_value(void *context, const struct ini_entry *entry) {
    enum setting setting = find_setting(entry->key);
    if (setting != SETTING_COUNT) {
        return change_option(context, setting, entry->value);
    }
    if (strcasecmp(entry->key, SOUND_DEVICE_KEY) == 0) {
        return change_sound_device(context, entry->value);
    }
    enum player_action action = find_action(entry->key);
    return action != ACTION_COUNT ? change_controls(context, action, entry->value) : NULL;
}

/* For each value that differs from `found`, or for all of them if that is NULL. */
static char *add_lines(char *text, const struct settings *wanted, const struct settings *found) {
    for (int setting = 0; setting < SETTING_COUNT; setting++) {
        if (found == NULL || found->values[setting] != wanted->values[setting]) {
            text = ini_edit_add(text, OPTIONS_SECTION, setting_key(setting),
                                setting_format(setting, wanted->values[setting]).text);
        }
    }
    if (found == NULL || !has_same_sound_device(found, wanted)) {
        text = ini_edit_add(text, OPTIONS_SECTION, SOUND_DEVICE_KEY,
                            sound_device_format(&wanted->sound_device));
    }
    for (int action = 0; action < ACTION_COUNT; action++) {
        if (found == NULL || !has_same_controls(&found->bindings, &wanted->bindings, action)) {
            text = ini_edit_add(text, CONTROLS_SECTION, action_key(action),
                                bindings_list(&wanted->bindings, action, DEVICES_ALL).text);
        }
    }
    return text;
}

char *settings_edit(const char *text, const struct settings *wanted) {
    if (text == NULL) {
        return add_lines(ini_edit_new("Settings; see raybreach(6).", SETTINGS_VERSION), wanted,
                         NULL);
    }
    struct edit edit = {.wanted = wanted, .found = settings_in(text)};
    char *edited = ini_edit_values(strdup(text), change_value, &edit);
    struct settings found = settings_in(edited);
    return add_lines(edited, wanted, &found);
}
