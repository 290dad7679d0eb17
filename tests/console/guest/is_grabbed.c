/* Usage: is-grabbed NODE
 * Status 0 if it is, 1 if not. Trying a grab would disturb the game; but an event written to a
 * grabbed device is dropped, and otherwise comes back. */
#include <err.h>
#include <fcntl.h>
#include <linux/input.h>
#include <unistd.h>

int main(int argc, char **argv) {
    struct input_event events[] = {{.type = EV_SYN, .code = SYN_CONFIG},
                                   {.type = EV_SYN, .code = SYN_REPORT}};
    int fd = argc == 2 ? open(argv[1], O_RDWR | O_NONBLOCK) : -1;
    if (fd < 0 || write(fd, events, sizeof events) < 0) {
        err(2, "cannot write to the device");
    }
    return read(fd, events, sizeof events) > 0;
}
