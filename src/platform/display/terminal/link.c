#include "platform/display/terminal/link.h"

#include "base/clock.h"

#include <errno.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>

enum {
    PATIENCE_MS = 2000,
    WRITABLE_BYTES = 256, /* what a tty that polls as writable can be expected to take */
};

static bool await_room(const struct terminal_link *link, int timeout_ms) {
    return poll(&(struct pollfd){.fd = link->fd, .events = POLLOUT}, 1, timeout_ms) > 0;
}

/* In small pieces, for O_NONBLOCK on the shell's descriptor would outlive a SIGKILL. */
bool terminal_link_flush(struct terminal_link *link) {
    while (link->unsent_bytes > 0 && await_room(link, 0)) {
        size_t bytes = link->unsent_bytes < WRITABLE_BYTES ? link->unsent_bytes : WRITABLE_BYTES;
        ssize_t sent = write(link->fd, link->unsent, bytes);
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
        int left_ms = clock_ms_until(deadline_ns);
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
