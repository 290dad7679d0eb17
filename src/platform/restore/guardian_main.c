/* Usage: tty-guardian DESCRIPTOR
 * The guardian's own program; see guardian.h. The descriptor holds a `struct guardian_memory`. */
#include "platform/restore/guardian.h"
#include "platform/vt.h"

#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

static void *watch_for_stalls(void *context) {
    struct guardian_memory *memory = context;
    for (;;) {
        nanosleep(&(struct timespec){.tv_sec = 1}, NULL);
        watchdog_count_second(&memory->watchdog, memory->game);
    }
    return NULL;
}

/* The driver may have adjusted the control flags, which the game does not change. */
static bool modes_match(const struct termios *a, const struct termios *b) {
    return a->c_iflag == b->c_iflag && a->c_oflag == b->c_oflag && a->c_lflag == b->c_lflag &&
           memcmp(a->c_cc, b->c_cc, sizeof a->c_cc) == 0;
}

/* Modes other than the game's are those of a shell that has the terminal again, and so are any keys
 * that are waiting. */
static void restore_terminal(const struct leftovers *leftovers) {
    int fd = leftovers->terminal.input_fd;
    struct termios modes = leftovers->changed_modes; /* musl fills in only the kernel's part */
    if (leftovers->has_modes && tcgetattr(fd, &modes) == 0 &&
        modes_match(&modes, &leftovers->changed_modes)) {
        tcflush(fd, TCIFLUSH);
        tcsetattr(fd, TCSANOW, &leftovers->original_modes);
    }
    if (leftovers->has_restore_bytes) {
        (void)!write(leftovers->terminal.output_fd, leftovers->restore_bytes,
                     strlen(leftovers->restore_bytes));
    }
}

/* The card stays the game's until its last thread has gone. */
static void wait_until_gone(int process_fd) {
    if (process_fd >= 0) {
        poll(&(struct pollfd){.fd = process_fd, .events = POLLIN}, 1, -1);
    }
}

static void restore_display(const struct leftovers *leftovers) {
    const struct display_recovery *display = &leftovers->display;
    if (display->kind == DISPLAY_DRM) {
        recovery_restore_card(display);
    } else if (display->kind == DISPLAY_FBDEV && vt_showing_number() == leftovers->home_vt) {
        recovery_restore_framebuffer(display);
    }
}

int main(int argc, char **argv) {
    int fd = argc == 2 ? (int)strtol(argv[1], NULL, 10) : -1;
    struct guardian_memory *memory =
        mmap(NULL, sizeof *memory, PROT_READ | PROT_WRITE, MAP_SHARED, fd, 0);
    if (memory == MAP_FAILED) {
        return EXIT_FAILURE;
    }
    prctl(PR_SET_NAME, GUARDIAN_NAME);
    int process_fd = (int)syscall(SYS_pidfd_open, memory->game, 0);
    pthread_t watcher;
    pthread_create(&watcher, NULL, watch_for_stalls, memory);

    pthread_mutex_lock(&memory->game_is_alive);
    memory->watchdog.is_armed = false;
    restore_terminal(&memory->leftovers);
    if (memory->leftovers.has_display) {
        wait_until_gone(process_fd);
        restore_display(&memory->leftovers);
    }
    return EXIT_SUCCESS;
}
