/* The top of a floor's text: a comment that lists its rooms, its name, briefing and settings. */
#pragma once

#include "generate/floor_plan.h"

void head_write(struct floor_plan *plan, FILE *stream);
