#include "game_run.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

bool game_run_exec(const void *argument, struct error *error) {
    const struct game_run *run = argument;
    char size[32];
    snprintf(size, sizeof size, "--size=%dx%d", run->width, run->height);
    if (freopen("/dev/null", "w", stdout) != NULL) {
        execl(GAME_PATH, GAME_PATH, run->level, size, run->mode, (char *)NULL);
    }
    return error_set(error, "cannot run %s: %s", GAME_PATH, strerror(errno));
}
