/* Usage: on-pty FIFO COMMAND [ARGUMENT...]
 * Runs a command on a new pty, as sshd would. What is written to the FIFO is typed there, and what
 * the command prints goes to standard output. */
#include <err.h>
#include <fcntl.h>
#include <poll.h>
#include <pty.h>
#include <stdbool.h>
#include <stdlib.h>
#include <unistd.h>

static bool relay(const struct pollfd *from, int to) {
    char bytes[4096];
    ssize_t count = from->revents ? read(from->fd, bytes, sizeof bytes) : 0;
    return count == 0 || (count > 0 && write(to, bytes, count) == count);
}

int main(int argc, char **argv) {
    int keys = argc > 2 ? open(argv[1], O_RDWR | O_CLOEXEC) : -1;
    int pty;
    pid_t child =
        keys < 0 ? -1 : forkpty(&pty, NULL, NULL, &(struct winsize){.ws_row = 24, .ws_col = 80});
    if (child == 0) {
        execvp(argv[2], argv + 2);
    }
    if (child <= 0) {
        err(EXIT_FAILURE, "cannot start");
    }
    struct pollfd fds[] = {{.fd = keys, .events = POLLIN}, {.fd = pty, .events = POLLIN}};
    while (poll(fds, 2, -1) > 0 && relay(&fds[0], pty) && relay(&fds[1], STDOUT_FILENO)) {
    }
}
