/* The input nodes that this user may not read. */
#pragma once

#include "platform/access.h"

#include <stdbool.h>

/* Writes one cure for all of them. False, leaving `cure` alone, if there are none. */
bool forbidden_input_cure(char cure[ACCESS_CURE_BYTES]);
