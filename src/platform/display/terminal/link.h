/* Writing to a terminal that may be slow, without blocking and without touching the flags of the
 * descriptor that the shell shares. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* To send, point `unsent` at bytes that stay put until they have gone, and flush. */
struct terminal_link {
    int fd;
    const char *unsent;
    size_t unsent_bytes;
};

/* Sends as much as the terminal takes now. False, with errno set, when it has gone. */
bool terminal_link_flush(struct terminal_link *link);

/* Drops what is unsent from the next escape on, so that none is torn, and sends `bytes` instead.
 * It waits for the terminal, but not for ever. */
void terminal_link_interrupt(struct terminal_link *link, const char *bytes);
