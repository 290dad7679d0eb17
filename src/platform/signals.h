/* The signals that the poll loop handles, read from a descriptor. Other threads must block them. */
#pragma once

#include "base/error.h"

/* Blocks them for good, so that a second Ctrl+C cannot cut short the save that the first began.
 * Returns the descriptor, or -1. */
int signals_open(struct error *error);

/* 0 when none is pending. */
int signals_next(int fd);

/* Does what SIGTSTP would have done, and returns once the process is continued. */
void signals_stop_process(void);
