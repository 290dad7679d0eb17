/* The state that the kernel does not undo when the process dies: the terminal's modes, what escape
 * sequences turned on, and the picture on the monitor. It is kept in one record, from which a fatal
 * signal's handler and the guardian restore it. */
#pragma once

#include "platform/display/recovery.h"
#include "platform/restore/watchdog.h"
#include "platform/terminal.h"

#include <termios.h>

/* Starts the guardian, and catches the standard fatal signals that are at their default. The
 * handler restores the terminal and lets the signal take its course. False if there is no guardian;
 * the rest still works. */
bool restore_install(const struct terminal *terminal, struct error *error);

/* Dismisses the guardian, once everything has been given back. */
void restore_finish(void);

/* NULL without a guardian. */
struct watchdog_count *restore_watchdog_count(void);

/* Changes the terminal's modes, remembering `original` for restore_modes() and for a death. */
void restore_change_modes(const struct termios *original, const struct termios *changed);
void restore_modes(void);

/* Call before taking a display, and whenever its recovery changes. */
void restore_remember_display(struct display_recovery recovery, int home_vt);
void restore_forget_display(void);
