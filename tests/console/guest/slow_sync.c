/* For LD_PRELOAD: fsync() waits while /tmp/hold exists, as on a worn SD card. The parent of a
 * CLONE_VFORK child is in the same uninterruptible sleep as a process that waits for a disk. */
#include <fcntl.h>
#include <sched.h>
#include <signal.h>
#include <unistd.h>

static int wait_while_held(void *unused) {
    (void)unused;
    while (access("/tmp/hold", F_OK) == 0) {
        close(creat("/tmp/held", 0600));
        usleep(100000);
    }
    return 0;
}

int fsync(int fd) {
    static _Alignas(16) char stack[64 * 1024];
    (void)fd;
    return clone(wait_while_held, stack + sizeof stack, CLONE_VFORK | SIGCHLD, NULL) < 0 ? -1 : 0;
}
