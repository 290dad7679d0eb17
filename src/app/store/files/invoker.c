#include "app/store/files/invoker.h"

#include "base/parse.h"

#include <grp.h>
#include <pwd.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/fsuid.h>
#include <sys/stat.h>
#include <unistd.h>

static bool read_id(const char *variable, id_t *id) {
    const char *text = getenv(variable);
    int64_t number = 0;
    if (text == NULL || !parse_integer(text, 0, (id_t)-2, &number)) {
        return false;
    }
    *id = (id_t)number;
    return true;
}

/* Depending on its configuration, sudo leaves HOME alone or points it at root's. */
static bool is_own_home(const struct invoker *invoker, const char *path) {
    struct stat status;
    return path != NULL && path[0] == '/' &&
           (!invoker->is_behind_sudo ||
            (stat(path, &status) == 0 && status.st_uid == invoker->uid));
}

void invoker_find(struct invoker *invoker) {
    *invoker = (struct invoker){.uid = geteuid(), .gid = getegid()};
    invoker->is_behind_sudo =
        invoker->uid == 0 && read_id("SUDO_UID", &invoker->uid) && invoker->uid != 0;
    const char *home = getenv("HOME");
    bool has_home = is_own_home(invoker, home);
    const struct passwd *account =
        invoker->is_behind_sudo || !has_home ? getpwuid(invoker->uid) : NULL;
    if (!has_home) {
        home = account != NULL ? account->pw_dir : "";
    }
    snprintf(invoker->home, sizeof invoker->home, "%s", home);
    if (invoker->is_behind_sudo) {
        invoker->gid = account != NULL ? account->pw_gid : invoker->uid;
        read_id("SUDO_GID", &invoker->gid);
        if (account == NULL || initgroups(account->pw_name, invoker->gid) != 0) {
            setgroups(0, NULL);
        }
    }
}

bool invoker_begin(const struct invoker *invoker, struct error *error) {
    if (!invoker->is_behind_sudo) {
        return true;
    }
    setfsgid(invoker->gid);
    setfsuid(invoker->uid);
    /* These calls report no errors; an impossible id reads the current one back. */
    if ((uid_t)setfsuid(-1) != invoker->uid || (gid_t)setfsgid(-1) != invoker->gid) {
        invoker_end(invoker);
        return error_set(error, "cannot act as user %u, who ran sudo", invoker->uid);
    }
    return true;
}

void invoker_end(const struct invoker *invoker) {
    if (invoker->is_behind_sudo) {
        setfsuid(geteuid());
        setfsgid(getegid());
    }
}

bool path_belongs_to_root(const char *path) {
    bool is_shared =
        true; /* the latest folder; in /tmp, only its sticky bit guards root's entries */
    for (const char *end = path; end != NULL; end = strchr(end + 1, '/')) {
        char folder[PATH_MAX];
        snprintf(folder, sizeof folder, "%.*s", (int)(end - path), path);
        struct stat status;
        const char *start = path[0] == '/' ? "/" : ".";
        if (path[0] == '\0' || lstat(end == path ? start : folder, &status) != 0 ||
            status.st_uid != 0 || !S_ISDIR(status.st_mode)) {
            return false;
        }
        is_shared = (status.st_mode & (S_IWGRP | S_IWOTH)) != 0;
        if (is_shared && (status.st_mode & S_ISVTX) == 0) {
            return false;
        }
    }
    struct stat status;
    return !is_shared && (lstat(path, &status) != 0 || !S_ISLNK(status.st_mode));
}
