/* --generate, and --autoplay with --endless. Neither opens a device or a stored file. */
#pragma once

#include "app/cli/options.h"

bool endless_print_floor(const struct options *options, struct error *error);

/* Prints a line for each floor that run_trial_play() plays. False, with an
 * error, only if a floor could not be played at all. */
bool endless_autoplay(const struct options *options, bool *has_finished, struct error *error);
