#include "platform/guardian.h"

#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

/* A shell rather than a fork: it shares no memory or descriptors with the game, and with a name
 * and a process group of its own, `killall raybreach` and `kill %1` miss it. */
static pid_t spawn_shell(int lifeline, int terminal_fd, const char *last_words) {
    char *const arguments[] = {"sh", "-c", "read -r _; printf %s \"$0\"", (char *)last_words, NULL};
    char *const environment[] = {NULL};
    posix_spawn_file_actions_t descriptors;
    posix_spawn_file_actions_init(&descriptors);
    posix_spawn_file_actions_adddup2(&descriptors, terminal_fd, STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&descriptors, lifeline, STDIN_FILENO);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);

    pid_t pid;
    int failure = posix_spawn(&pid, "/bin/sh", &descriptors, &attributes, arguments, environment);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&descriptors);
    return failure ? 0 : pid;
}

struct guardian guardian_start(int terminal_fd, const char *last_words) {
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0) {
        return (struct guardian){0};
    }
    struct guardian guardian = {spawn_shell(ends[0], terminal_fd, last_words), ends[1]};
    close(ends[0]);
    if (!guardian.pid) {
        close(ends[1]);
    }
    return guardian;
}

void guardian_dismiss(struct guardian *guardian) {
    if (guardian->pid) {
        kill(guardian->pid, SIGKILL);
        waitpid(guardian->pid, NULL, 0);
        close(guardian->lifeline);
        guardian->pid = 0;
    }
}
