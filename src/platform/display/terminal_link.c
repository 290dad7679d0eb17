#include "platform/display/terminal_link.h"

#include "base/clock.h"
#include "platform/display/nodes.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

enum {
    PATIENCE_MS = 2000,
    WRITABLE_BYTES = 256, /* what a tty that polls as writable can be expected to take */
};

/* O_NONBLOCK belongs to the open file, so on the shell's it would outlive a SIGKILL. */
static int open_again(int terminal_fd) {
    char path[PATH_MAX];
    int fd = ttyname_r(terminal_fd, path, sizeof path) == 0 ? node_open(path, O_WRONLY) : -1;
    if (fd < 0 && tcgetsid(terminal_fd) == getsid(0)) {
        fd = node_open("/dev/tty", O_WRONLY); /* after su, the node is still the first user's */
    }
    return fd;
}

void terminal_link_open(struct terminal_link *link, int terminal_fd) {
    int fd = open_again(terminal_fd);
    *link = (struct terminal_link){.fd = fd >= 0 ? fd : terminal_fd, .is_private = fd >= 0};
}

void terminal_link_close(struct terminal_link *link) {
    if (link->is_private) {
        close(link->fd);
    }
}

static bool await_room(const struct terminal_link *link, int timeout_ms) {
    return poll(&(struct pollfd){.fd = link->fd, .events = POLLOUT}, 1, timeout_ms) > 0;
}

bool terminal_link_flush(struct terminal_link *link) {
    while (link->unsent_bytes > 0 && await_room(link, 0)) {
        bool is_limited = !link->is_private && link->unsent_bytes > WRITABLE_BYTES;
        ssize_t sent =
            write(link->fd, link->unsent, is_limited ? WRITABLE_BYTES : link->unsent_bytes);
        if (sent < 0) {
            return errno == EAGAIN || errno == EINTR;
        }
        link->unsent += sent;
        link->unsent_bytes -= sent;
    }
    return true;
}

static void drain(struct terminal_link *link, int64_t deadline_ns) {
    while (terminal_link_flush(link) && link->unsent_bytes > 0) {
        int64_t left_ms = (deadline_ns - clock_now_ns()) / NS_PER_MS;
        if (left_ms <= 0) {
            break;
        }
        await_room(link, left_ms);
    }
    link->unsent_bytes = 0;
}

void terminal_link_interrupt(struct terminal_link *link, const char *bytes) {
    int64_t deadline_ns = clock_now_ns() + PATIENCE_MS * NS_PER_MS;
    const char *escape =
        link->unsent_bytes > 0 ? memchr(link->unsent, '\033', link->unsent_bytes) : NULL;
    if (escape != NULL) {
        link->unsent_bytes = escape - link->unsent;
    }
    drain(link, deadline_ns);
    link->unsent = bytes;
    link->unsent_bytes = strlen(bytes);
    drain(link, deadline_ns);
}
