/* Notices when a level file or one that it uses is saved. It watches their folders, since many
 * editors save by renaming a new file over the old one. */
#pragma once

#include "app/loading/loaded_level.h"

struct watch;

struct watch *watch_create(struct error *error);
void watch_destroy(struct watch *watch); /* accepts NULL */

/* Follows the files of this level, which is not built in, in place of any others. They need not
 * exist yet. */
bool watch_follow(struct watch *watch, const struct loaded_level *loaded, struct error *error);

/* Call watch_has_fired() when this is readable, and at the deadline. */
int watch_fd(const struct watch *watch);
int64_t watch_deadline(const struct watch *watch);

/* True once, when files have changed and then been left alone for a moment. */
bool watch_has_fired(struct watch *watch, int64_t now_ns);
