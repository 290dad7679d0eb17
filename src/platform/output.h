/* Opens the display that output_choice.h picks, and tells the user which and why. */
#pragma once

#include "platform/output_choice.h"
#include "platform/terminal.h"

enum origin output_origin(const struct terminal *terminal);

/* NULL, with nothing changed, on failure. `reason` is set as in `struct output_choice`. */
struct display *output_open(const struct display_options *options, const struct terminal *terminal,
                            const char **reason, struct error *error);
