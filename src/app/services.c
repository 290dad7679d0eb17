#include "app/services.h"

#include <string.h>

void services_list_packs(struct services *services) {
    pack_list_refresh(&services->packs, &services->profile.storage, services->options->level.path);
}

int services_setting(const struct services *services, enum setting setting) {
    return settings_value(&services->profile.settings, &services->overrides, setting);
}

struct aim_settings services_aim(const struct services *services) {
    return (struct aim_settings){services_setting(services, SETTING_SENSITIVITY),
                                 services_setting(services, SETTING_INVERT)};
}

struct control_name services_control_name(const struct services *services,
                                          enum player_action action) {
    struct control_list list = bindings_list(&services->profile.settings.bindings, action,
                                             command_builder_devices(&services->commands));
    struct control_name name;
    snprintf(name.text, sizeof name.text, "%.*s", (int)strcspn(list.text, ","), list.text);
    return name;
}
