/* The person who started the program. Under sudo that is not root: files are then read and
 * written with that person's own rights, so none ends up owned by root, and no link can lead root
 * to write somewhere else. */
#pragma once

#include "base/error.h"

#include <limits.h>
#include <sys/types.h>

struct invoker {
    bool is_behind_sudo;
    uid_t uid;
    gid_t gid;
    char home[PATH_MAX]; /* empty when there is none */
};

/* Under sudo, also swaps root's supplementary groups for the invoker's. */
void invoker_find(struct invoker *invoker);

/* Between the two, this thread's file operations are the invoker's. */
bool invoker_begin(const struct invoker *invoker, struct error *error);
void invoker_end(const struct invoker *invoker);

/* Whether root alone decides where `path` leads: it passes through no link and nothing of anyone
 * else's, and ends in a folder that nobody else can write to. */
bool path_belongs_to_root(const char *path);
