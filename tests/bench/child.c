#include "child.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

static double in_ms(struct timeval time) {
    return (double)time.tv_sec * 1000 + (double)time.tv_usec / 1000;
}

bool child_run(bool (*job)(const void *argument, struct error *error), const void *argument,
               struct child_cost *cost) {
    fflush(stdout);
    pid_t child = fork();
    if (child == 0) {
        struct error error;
        if (job(argument, &error)) {
            exit(EXIT_SUCCESS);
        }
        fprintf(stderr, "bench-frame: %s\n", error.text);
        exit(EXIT_FAILURE);
    }
    int status;
    struct rusage usage;
    if (child < 0 || wait4(child, &status, 0, &usage) < 0) {
        perror("bench-frame");
        return false;
    }
    if (WIFSIGNALED(status)) {
        fprintf(stderr, "bench-frame: a measurement died of signal %d\n", WTERMSIG(status));
    }
    *cost = (struct child_cost){in_ms(usage.ru_utime) + in_ms(usage.ru_stime),
                                (double)usage.ru_maxrss * 1024};
    return status == 0;
}
