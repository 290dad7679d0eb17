#include "platform/restore.h"

#include "base/array.h"
#include "platform/guardian.h"
#include "platform/watchdog.h"

#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* The program's one mutable global: a signal handler can be handed nothing. */
static struct {
    struct terminal terminal;
    struct termios original_modes;
    atomic_bool modes_changed;
    const char *_Atomic last_words;
    struct guardian guardian;
    char handler_stack[64 * 1024]; /* so that a stack overflow is caught too */
} record;

static bool write_text(int fd, const char *text) {
    return write(fd, text, strlen(text)) >= 0;
}

static void restore_and_die(int signal_number) {
    const char *last_words = atomic_exchange(&record.last_words, NULL);
    if (last_words && write_text(record.terminal.output_fd, last_words)) {
        guardian_dismiss(&record.guardian);
    }
    restore_modes();
    terminal_discard_input(&record.terminal);
    if (signal_number == WATCHDOG_SIGNAL) {
        write_text(STDERR_FILENO, WATCHDOG_MESSAGE);
        _exit(EXIT_FAILURE);
    }
    /* Not before now: another thread meeting the same fault would end us with the job half done. */
    signal(signal_number, SIG_DFL);
    raise(signal_number);
}

void restore_install(const struct terminal *terminal) {
    static const int fatal_signals[] = {
        SIGABRT, SIGBUS,  SIGFPE,  SIGILL,  SIGPIPE, SIGPWR,  SIGQUIT,   SIGSEGV,
        SIGSYS,  SIGTRAP, SIGXCPU, SIGXFSZ, SIGIO,   SIGPROF, SIGVTALRM, WATCHDOG_SIGNAL};
    record.terminal = *terminal;
    sigaltstack(&(stack_t){.ss_sp = record.handler_stack, .ss_size = sizeof record.handler_stack},
                NULL);
    struct sigaction action = {.sa_handler = restore_and_die, .sa_flags = SA_ONSTACK};
    sigfillset(&action.sa_mask);
    for (int i = 0; i < ARRAY_LENGTH(fatal_signals); i++) {
        struct sigaction old;
        if (sigaction(fatal_signals[i], NULL, &old) == 0 && old.sa_handler == SIG_DFL) {
            sigaction(fatal_signals[i], &action, NULL);
        }
    }
}

void restore_change_modes(const struct termios *original, const struct termios *changed) {
    record.original_modes = *original;
    record.modes_changed = true;
    tcsetattr(record.terminal.input_fd, TCSANOW, changed);
}

void restore_modes(void) {
    /* A shell that has taken the terminal back has set modes of its own. */
    if (record.modes_changed && terminal_is_ours(&record.terminal)) {
        tcsetattr(record.terminal.input_fd, TCSANOW, &record.original_modes);
    }
    record.modes_changed = false;
}

void restore_set_last_words(const char *bytes) {
    if (atomic_exchange(&record.last_words, NULL)) {
        guardian_dismiss(&record.guardian);
    }
    if (*bytes && record.terminal.output_fd >= 0) {
        record.guardian = guardian_start(record.terminal.output_fd, bytes);
        record.last_words = bytes;
    }
}
