#include "platform/signals.h"

#include "base/array.h"
#include "platform/vt.h"

#include <errno.h>
#include <string.h>
#include <sys/signalfd.h>
#include <unistd.h>

static bool is_under_nohup(void) {
    struct sigaction action;
    return sigaction(SIGHUP, NULL, &action) == 0 && action.sa_handler == SIG_IGN;
}

int signals_open(struct error *error) {
    /* SIGTTIN and SIGTTOU would stop us with the keyboard still grabbed. */
    static const int handled[] = {SIGINT,  SIGTERM,  SIGTSTP,           SIGCONT,          SIGTTIN,
                                  SIGTTOU, SIGWINCH, VT_RELEASE_SIGNAL, VT_ACQUIRE_SIGNAL};
    sigset_t set;
    sigemptyset(&set);
    for (int i = 0; i < ARRAY_LENGTH(handled); i++) {
        sigaddset(&set, handled[i]);
    }
    if (!is_under_nohup()) {
        sigaddset(&set, SIGHUP);
    }
    int fd = signalfd(-1, &set, SFD_NONBLOCK | SFD_CLOEXEC);
    if (fd < 0) {
        error_set(error, "cannot watch for signals: %s", strerror(errno));
        return -1;
    }
    pthread_sigmask(SIG_BLOCK, &set, NULL);
    return fd;
}

int signals_next(int fd) {
    struct signalfd_siginfo info;
    return read(fd, &info, sizeof info) == sizeof info ? (int)info.ssi_signo : 0;
}

void signals_stop_process(void) {
    sigset_t stop;
    sigemptyset(&stop);
    sigaddset(&stop, SIGTSTP);
    raise(SIGTSTP);
    pthread_sigmask(SIG_UNBLOCK, &stop, NULL);
    pthread_sigmask(SIG_BLOCK, &stop, NULL);
}
