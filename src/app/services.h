/* What every mode uses, and none owns. */
#pragma once

#include "app/cli/options.h"
#include "app/input/command_builder.h"
#include "app/input/pads.h"
#include "app/loading/slow_load.h"
#include "app/sound/sound.h"
#include "app/store/pack_list.h"
#include "app/store/profile.h"

struct services {
    const struct options *options;
    struct view *view;
    struct sound_system *sound; /* NULL for silence */
    struct notices notices;
    struct keep_alive keep_alive;
    struct profile profile;
    struct overrides overrides;
    struct command_builder commands;
    struct pads pads;
    struct pack_list packs; /* as services_list_packs() last found them */
};

void services_list_packs(struct services *services);

int services_setting(const struct services *services, enum setting setting);
struct aim_settings services_aim(const struct services *services);

/* Such as "F": the first of the action's controls on the kind of device that was used last. */
struct control_name services_control_name(const struct services *services,
                                          enum player_action action);
