/* --autoplay: the autopilot plays with no device, as fast as it can. */
#pragma once

#include "app/cli/options.h"
#include "bot/trial.h"

/* For level `number`, without the end of the line. */
void autoplay_print_result(const struct game *game, int number, const struct trial *result);

/* Plays `loaded`, and takes it. Where the options pick no level, that is a pack's first, and
 * the rest follow. Prints a line for each, and stops at one that is not finished. False, with an
 * error, only if a level could not be played at all. */
bool autoplay_run(const struct options *options, struct loaded_level *loaded, bool *has_finished,
                  struct error *error);
