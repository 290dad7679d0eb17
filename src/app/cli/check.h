/* --check: everything that is wrong with a level, a pack or a save. */
#pragma once

#include "app/loading/level_source.h"

/* Prints what it finds. False if any of that is an error. */
bool check_run(struct level_source source);
