/* Opens the display that output_choice.h picks, and tells the user which and why. */
#pragma once

#include "platform/output_choice.h"
#include "platform/terminal.h"

enum launch output_launch(const struct terminal *terminal);

/* kmscon is a text console that holds the card itself, and gives the shell a pty. */
bool output_is_under_kmscon(void);

/* NULL, with nothing changed, on failure. `reason` is set as in `struct output_choice`. */
struct display *output_open(const struct display_options *options, const struct terminal *terminal,
                            const char **reason, struct error *error);
