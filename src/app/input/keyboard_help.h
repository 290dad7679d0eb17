/* For keyboards that are not the one that the default controls were chosen on. */
#pragma once

#include "app/input/bindings.h"
#include "base/input.h"

/* The key that a keypad key stands for, unless that is itself bound. Any other code is returned. */
int keypad_stand_in(const struct bindings *bindings, int code);

/* Whether, from a terminal, this may be a try at W or A on another layout. */
bool suggests_other_layout(const struct user_input *event);
