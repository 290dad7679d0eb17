/* Follows the virtual terminal that the game's picture belongs to.
 *
 * Started on a VT, the kernel asks us before it switches (VT_PROCESS). Started anywhere else, home
 * is the VT that was showing at the start, and we learn of a switch just after it. */
#pragma once

#include "platform/terminal.h"

#include <signal.h>
#include <stdint.h>

enum {
    VT_RELEASE_SIGNAL = SIGUSR1,
    VT_ACQUIRE_SIGNAL = SIGUSR2,
};

struct vt {
    int own_fd;    /* the terminal, if it is a VT; else -1 */
    int active_fd; /* gives POLLPRI after a switch; -1 on a kernel without VTs */
    int home;
    int64_t next_poke_ns;
};

/* Follows nothing and is always showing: for a game drawn in its terminal. */
#define VT_NONE ((struct vt){.own_fd = -1, .active_fd = -1})

/* Sleeps until the terminal is the one on the monitor, if it is a VT. */
void vt_wait_until_showing(const struct terminal *terminal);

/* 0 on a kernel without VTs. */
int vt_showing_number(void);

struct vt vt_open(const struct terminal *terminal);
void vt_close(struct vt *vt);

/* Also clears the POLLPRI of `active_fd`. */
bool vt_is_showing(const struct vt *vt);

/* While on, each switch waits for vt_allow_switch(). The kernel undoes this if we die. */
void vt_set_asks_first(const struct vt *vt, bool asks_first);
void vt_allow_switch(const struct vt *vt);

/* The kernel sees no keys during a grab, and may be set to blank an idle console. Call often. */
void vt_keep_awake(struct vt *vt, int64_t now_ns);

/* False when this user may not switch. */
bool vt_switch_to(const struct vt *vt, int number);
