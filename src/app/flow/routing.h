/* Sends each input event to the editor, the open page, the lab or the game. */
#pragma once

#include "app/flow/flow.h"

/* `control` is what command_builder_track() made of the event. Returns the action of a new press
 * that neither a page nor the lab has used, or ACTION_UNBOUND. */
enum player_action route_input(struct flow *flow, struct lab *lab, const struct user_input *event,
                               int control);
