/* The state that the kernel does not undo when the process dies: the terminal's modes, and what
 * escape sequences turned on. It is kept in one record, from which a fatal signal restores it. */
#pragma once

#include "platform/terminal.h"

#include <termios.h>

/* Catches the standard fatal signals that are at their default. The handler restores the terminal
 * and lets the signal take its course. */
void restore_install(const struct terminal *terminal);

/* Changes the terminal's modes, remembering `original` for restore_modes() and for a crash. */
void restore_change_modes(const struct termios *original, const struct termios *changed);
void restore_modes(void);

/* A constant string to write to the terminal if the process dies, even by SIGKILL; "" for none. */
void restore_set_last_words(const char *bytes);
