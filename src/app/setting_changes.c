#include "app/setting_changes.h"

void change_option(struct services *services, enum setting setting, int value) {
    services->profile.settings.values[setting] = value;
    services->overrides.is_set[setting] = false;
}

void change_sound_device(struct services *services, struct sound_device device) {
    services->profile.settings.sound_device = device;
    services->overrides.has_sound_device = false;
}

static void rebind(struct bindings *bindings, enum player_action action, int control,
                   struct notices *notices) {
    enum player_action previous = bindings_action(bindings, control);
    if (previous == action) {
        bindings_remove(bindings, control);
    } else if (!bindings_add(bindings, action, control)) {
        notices_remark(notices, "Take one away first: %s",
                       bindings_list(bindings, action, DEVICES_ALL).text);
        return;
    }
    if (previous != ACTION_UNBOUND) {
        notices_remark(notices, "%s no longer does: %s", control_name(control).text,
                       action_label(previous));
    }
}

void change_binding(struct services *services, enum player_action action, int control) {
    if (control_is_reserved(control)) {
        notices_remark(&services->notices,
                       "C and Alt are kept for quitting and switching consoles");
    } else if (control != KEY_ESC && control != BTN_START) {
        rebind(&services->profile.settings.bindings, action, control, &services->notices);
    }
}

void reset_bindings(struct services *services) {
    services->profile.settings.bindings = bindings_default();
    notices_remark(&services->notices, "Controls reset");
}

void switch_caster(struct services *services) {
    bool was_fixed = services_setting(services, SETTING_CASTER) == CASTER_CHOICE_FIXED;
    struct overrides *overrides = &services->overrides;
    overrides->values[SETTING_CASTER] = was_fixed ? CASTER_CHOICE_FLOAT : CASTER_CHOICE_FIXED;
    overrides->is_set[SETTING_CASTER] = true;
    notices_remark(&services->notices, "%s-point caster", was_fixed ? "Floating" : "Fixed");
}
