/* For LD_PRELOAD: SIGURG then hangs the program's loop, as a bug would. */
#include <signal.h>
#include <unistd.h>

static void hang(int signal_number) {
    (void)signal_number;
    for (;;) {
        pause();
    }
}

__attribute__((constructor)) static void install(void) {
    signal(SIGURG, hang);
}
