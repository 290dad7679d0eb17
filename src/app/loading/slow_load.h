/* Reads and lights a level while the console is still served. */
#pragma once

#include "app/keep_alive.h"
#include "app/loading/loaded_level.h"

/* These are as loaded_level_inspect(), loaded_level_open() and loaded_level_resume(). */
struct loaded_level *slow_load(struct level_source source, struct keep_alive keep_alive,
                               struct error *error);
struct loaded_level *slow_open(struct level_source source, struct keep_alive keep_alive,
                               struct error *error);
struct loaded_level *slow_resume(struct span save, const char *pack_path,
                                 struct save_header *header, struct keep_alive keep_alive,
                                 struct error *error);
