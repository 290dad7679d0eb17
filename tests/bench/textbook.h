/* The baseline: a raycaster as the tutorials teach it, walking round the hall. Textured walls,
 * floor and ceiling, and nothing else. */
#pragma once

#include "timing.h"

struct workload textbook_workload(struct error *error);
