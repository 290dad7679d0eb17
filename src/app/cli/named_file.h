/* The FILE on the command line: a level or a save, told apart by content. */
#pragma once

#include "app/loaded_level.h"

/* As loaded_level_inspect(); a save comes with its game. */
struct loaded_level *named_file_open(struct level_source source, struct error *error);
