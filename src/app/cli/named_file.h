/* The FILE on the command line: a level, a pack or a save, told apart by content. */
#pragma once

#include "app/loading/loaded_level.h"

/* As loaded_level_inspect(); a save comes with its game. A pack gives its first level, unless
 * `source` picks one. */
struct loaded_level *named_file_open(struct level_source source, struct error *error);

/* For the findings on what named_file_open() gave. */
struct error named_file_name(const struct loaded_level *loaded, struct level_source source);
