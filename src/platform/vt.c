#include "platform/vt.h"

#include "base/clock.h"

#include <fcntl.h>
#include <linux/vt.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#define POKE_INTERVAL_NS (10 * NS_PER_SECOND)

/* 0 when it cannot be known. */
static int active_number(const struct vt *vt) {
    char name[16] = "";
    if (vt->active_fd >= 0 && pread(vt->active_fd, name, sizeof name - 1, 0) > 0) {
        return (int)strtol(name + strlen("tty"), NULL, 10);
    }
    struct vt_stat state;
    return vt->own_fd >= 0 && ioctl(vt->own_fd, VT_GETSTATE, &state) == 0 ? state.v_active : 0;
}

void vt_wait_until_showing(const struct terminal *terminal) {
    struct vt vt = {
        .own_fd = terminal_control_fd(terminal), .active_fd = -1, .home = terminal->vt_number};
    if (vt.home && !vt_is_showing(&vt)) {
        fprintf(stderr, "raybreach: waiting until tty%d is on the screen\n", vt.home);
        ioctl(vt.own_fd, VT_WAITACTIVE, vt.home);
    }
}

struct vt vt_open(const struct terminal *terminal) {
    struct vt vt = {
        .own_fd = terminal->vt_number ? terminal_control_fd(terminal) : -1,
        .active_fd = open("/sys/class/tty/tty0/active", O_RDONLY | O_CLOEXEC),
    };
    vt.home = terminal->vt_number ? terminal->vt_number : active_number(&vt);
    return vt;
}

int vt_showing_number(void) {
    struct vt vt = vt_open(&(struct terminal){.input_fd = -1, .output_fd = -1});
    int number = vt.home;
    vt_close(&vt);
    return number;
}

void vt_close(struct vt *vt) {
    vt_set_asks_first(vt, false);
    if (vt->active_fd >= 0) {
        close(vt->active_fd);
    }
    *vt = VT_NONE;
}

bool vt_is_showing(const struct vt *vt) {
    return active_number(vt) == vt->home;
}

/* Refused when the VT is not our controlling terminal; `active_fd` then serves, as for a pty. */
void vt_set_asks_first(const struct vt *vt, bool asks_first) {
    struct vt_mode mode = {
        .mode = asks_first ? VT_PROCESS : VT_AUTO,
        .relsig = VT_RELEASE_SIGNAL,
        .acqsig = VT_ACQUIRE_SIGNAL,
    };
    if (vt->own_fd >= 0) {
        ioctl(vt->own_fd, VT_SETMODE, &mode);
    }
}

void vt_allow_switch(const struct vt *vt) {
    if (vt->own_fd >= 0) {
        ioctl(vt->own_fd, VT_RELDISP, 1);
    }
}

void vt_keep_awake(struct vt *vt, int64_t now_ns) {
    if (now_ns < vt->next_poke_ns) {
        return;
    }
    vt->next_poke_ns = now_ns + POKE_INTERVAL_NS;
    /* Under Scroll Lock a write would block. */
    if (poll(&(struct pollfd){.fd = vt->own_fd, .events = POLLOUT}, 1, 0) > 0) {
        dprintf(vt->own_fd, "\033[13]");
    }
}

bool vt_switch_to(const struct vt *vt, int number) {
    if (vt->own_fd >= 0) {
        return ioctl(vt->own_fd, VT_ACTIVATE, number) == 0;
    }
    int fd = open("/dev/tty0", O_WRONLY | O_NOCTTY | O_CLOEXEC);
    if (fd < 0) {
        return false;
    }
    bool switched = ioctl(fd, VT_ACTIVATE, number) == 0;
    close(fd);
    return switched;
}
