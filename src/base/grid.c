#include "base/grid.h"

const char *const direction_names[DIRECTION_COUNT + 1] = {"north", "east", "south", "west", NULL};
