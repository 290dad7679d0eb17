/* What the options pages and F2 do to the settings, with a word to the player where one is due. */
#pragma once

#include "app/services.h"

void change_option(struct services *services, enum setting setting, int value);
void change_sound_device(struct services *services, struct sound_device device);

/* Adds the control to the action, or removes it if it is there. Esc and Start cancel. */
void change_binding(struct services *services, enum player_action action, int control);
void reset_bindings(struct services *services);

/* Lasts for this run only, like --caster. */
void switch_caster(struct services *services);
