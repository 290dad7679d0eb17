#include "platform/restore/restore.h"

#include "base/array.h"
#include "platform/display/lifecycle.h"
#include "platform/restore/guardian.h"

#include <assert.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* The program's one mutable global: a signal handler can be handed nothing. */
static struct {
    struct guardian guardian;
    struct leftovers *_Atomic leftovers; /* the guardian's, or else `unshared` */
    struct leftovers unshared;
    atomic_bool is_dying;
} record = {.leftovers = &record.unshared};

static bool write_text(int fd, const char *text) {
    return write(fd, text, strlen(text)) >= 0;
}

/* The display is left to the guardian, since the card is ours until we have gone. */
static void restore_and_die(int signal_number) {
    struct leftovers *leftovers = record.leftovers;
    if (!atomic_exchange(&record.is_dying, true) && leftovers->has_restore_bytes &&
        write_text(leftovers->terminal.output_fd, leftovers->restore_bytes)) {
        leftovers->has_restore_bytes = false;
    }
    restore_modes();
    terminal_discard_input(&leftovers->terminal);
    if (signal_number == WATCHDOG_SIGNAL) {
        write_text(STDERR_FILENO, WATCHDOG_MESSAGE);
        _exit(EXIT_FAILURE);
    }
    /* Not before now: another thread meeting the same fault would end us with the job half done. */
    signal(signal_number, SIG_DFL);
    raise(signal_number);
}

static void catch_fatal_signals(void) {
    static const int fatal_signals[] = {
        SIGABRT, SIGBUS,  SIGFPE,  SIGILL,  SIGPIPE, SIGPWR,  SIGQUIT,   SIGSEGV,
        SIGSYS,  SIGTRAP, SIGXCPU, SIGXFSZ, SIGIO,   SIGPROF, SIGVTALRM, WATCHDOG_SIGNAL};
    static _Alignas(16) char handler_stack[64 * 1024]; /* so that a stack overflow is caught too */
    sigaltstack(&(stack_t){.ss_sp = handler_stack, .ss_size = sizeof handler_stack}, NULL);
    struct sigaction action = {.sa_handler = restore_and_die, .sa_flags = SA_ONSTACK};
    sigfillset(&action.sa_mask);
    for (int i = 0; i < ARRAY_LENGTH(fatal_signals); i++) {
        struct sigaction old;
        if (sigaction(fatal_signals[i], NULL, &old) == 0 && old.sa_handler == SIG_DFL) {
            sigaction(fatal_signals[i], &action, NULL);
        }
    }
}

bool restore_install(const struct terminal *terminal, struct error *error) {
    bool has_guardian = guardian_start(&record.guardian, error);
    record.leftovers = has_guardian ? &record.guardian.memory->leftovers : &record.unshared;
    record.leftovers->terminal = record.unshared.terminal = *terminal;
    catch_fatal_signals();
    return has_guardian;
}

void restore_finish(void) {
    record.leftovers = &record.unshared;
    guardian_dismiss(&record.guardian);
}

struct watchdog_count *restore_watchdog_count(void) {
    return record.guardian.memory != NULL ? &record.guardian.memory->watchdog : NULL;
}

void restore_change_modes(const struct termios *original, const struct termios *changed) {
    struct leftovers *leftovers = record.leftovers;
    leftovers->original_modes = *original;
    leftovers->changed_modes = *changed;
    leftovers->has_modes = true;
    tcsetattr(leftovers->terminal.input_fd, TCSANOW, changed);
}

void restore_modes(void) {
    struct leftovers *leftovers = record.leftovers;
    /* A shell that has taken the terminal back has set modes of its own. */
    if (leftovers->has_modes && terminal_is_ours(&leftovers->terminal)) {
        tcsetattr(leftovers->terminal.input_fd, TCSANOW, &leftovers->original_modes);
    }
    leftovers->has_modes = false;
}

/* A display keeps its kind, so its restore bytes are never changed while they count. */
void restore_remember_display(struct display_recovery recovery, int home_vt) {
    struct leftovers *leftovers = record.leftovers;
    const char *restore_bytes = display_restore_bytes(recovery.kind);
    assert(strlen(restore_bytes) < sizeof leftovers->restore_bytes);
    if (!leftovers->has_display) {
        snprintf(leftovers->restore_bytes, sizeof leftovers->restore_bytes, "%s", restore_bytes);
        leftovers->has_restore_bytes = *restore_bytes != '\0' && leftovers->terminal.output_fd >= 0;
    }
    leftovers->display = recovery;
    leftovers->home_vt = home_vt;
    leftovers->has_display = true;
}

void restore_forget_display(void) {
    record.leftovers->has_restore_bytes = false;
    record.leftovers->has_display = false;
}
