#include "child.h"

#include "base/clock.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

bool child_run(bool (*job)(const void *argument, struct error *error), const void *argument,
               struct child_cost *cost) {
    fflush(stdout);
    int64_t start_ns = clock_now_ns();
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
    *cost = (struct child_cost){(double)(clock_now_ns() - start_ns) / NS_PER_MS,
                                (double)usage.ru_maxrss * 1024};
    return status == 0;
}
