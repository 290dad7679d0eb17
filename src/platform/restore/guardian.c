/* The guardian is a program of its own, embedded in the game and run from memory. A fork would
 * share the game's executable, by which some versions of killall and pidof find their targets. */
#include "platform/restore/guardian.h"

#include "base/embedded_file.h"

#include <errno.h>
#include <spawn.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#ifndef MFD_EXEC
#define MFD_EXEC 0x10U
#endif

extern const struct embedded_file guardian_programs[];

/* Kernels before 6.3 refuse MFD_EXEC; later ones can be set to require it. */
static int create_executable_file(unsigned flags) {
    int fd = memfd_create(GUARDIAN_NAME, flags | MFD_EXEC);
    return fd < 0 && errno == EINVAL ? memfd_create(GUARDIAN_NAME, flags) : fd;
}

/* Like the functions below, returns 0 or an errno. */
static int lock_until_death(pthread_mutex_t *mutex) {
    pthread_mutexattr_t attributes;
    pthread_mutexattr_init(&attributes);
    pthread_mutexattr_setpshared(&attributes, PTHREAD_PROCESS_SHARED);
    int problem = pthread_mutexattr_setrobust(&attributes, PTHREAD_MUTEX_ROBUST);
    problem = problem != 0 ? problem : pthread_mutex_init(mutex, &attributes);
    pthread_mutexattr_destroy(&attributes);
    return problem != 0 ? problem : pthread_mutex_lock(mutex);
}

static int share_memory(struct guardian *guardian, int fd) {
    size_t bytes = sizeof *guardian->memory;
    if (ftruncate(fd, bytes) != 0) {
        return errno;
    }
    void *memory = mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_SHARED, fd, 0);
    if (memory == MAP_FAILED) {
        return errno;
    }
    guardian->memory = memory;
    guardian->memory->game = getpid();
    return lock_until_death(&guardian->memory->game_is_alive);
}

/* In a session of its own, nothing aimed at the game's job or terminal reaches it, and job control
 * does not keep it from the terminal. */
static int spawn(pid_t *pid, int program_fd, int memory_fd) {
    char path[32];
    char memory_argument[16];
    snprintf(path, sizeof path, "/proc/self/fd/%d", program_fd);
    snprintf(memory_argument, sizeof memory_argument, "%d", memory_fd);
    sigset_t every_signal;
    sigfillset(&every_signal);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGMASK);
    posix_spawnattr_setsigmask(&attributes, &every_signal);
    int problem = posix_spawn(pid, path, NULL, &attributes,
                              (char *[]){GUARDIAN_NAME, memory_argument, NULL}, environ);
    posix_spawnattr_destroy(&attributes);
    return problem;
}

static int run_program(pid_t *pid, int memory_fd) {
    const struct embedded_file *program = guardian_programs;
    int fd = create_executable_file(MFD_CLOEXEC);
    if (fd < 0) {
        return errno;
    }
    errno = EFBIG; /* what a short write means */
    bool is_written = write(fd, program->text, program->length) == (ssize_t)program->length;
    int problem = is_written ? spawn(pid, fd, memory_fd) : errno;
    close(fd);
    return problem;
}

bool guardian_start(struct guardian *guardian, struct error *error) {
    *guardian = (struct guardian){0};
    int fd = memfd_create(GUARDIAN_NAME, 0);
    int problem = fd < 0 ? errno : share_memory(guardian, fd);
    pid_t pid = 0;
    problem = problem != 0 ? problem : run_program(&pid, fd);
    if (fd >= 0) {
        close(fd);
    }
    if (problem != 0) {
        guardian_dismiss(guardian);
        return error_set(error, "cannot start %s: %s", GUARDIAN_NAME, strerror(problem));
    }
    guardian->pid = pid;
    return true;
}

void guardian_dismiss(struct guardian *guardian) {
    if (guardian->pid > 0) {
        kill(guardian->pid, SIGKILL);
        waitpid(guardian->pid, NULL, 0);
    }
    if (guardian->memory != NULL) {
        pthread_mutex_unlock(&guardian->memory->game_is_alive);
        munmap(guardian->memory, sizeof *guardian->memory);
    }
    *guardian = (struct guardian){0};
}
