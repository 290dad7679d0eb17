/* How a version 1 save knew its level. */
#pragma once

#include "level/level.h"

/* Equal for files that describe the same level. */
uint32_t v1_fingerprint(const struct level *level);
