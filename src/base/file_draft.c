#include "base/file_draft.h"

#include "base/path.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#define DRAFT_PREFIX ".draft-" /* then the writer's process id */

static bool stat_is_same(const struct stat *one, const struct stat *other) {
    return one->st_dev == other->st_dev && one->st_ino == other->st_ino;
}

static bool would_be_same(const char *first, const char *second) {
    char *folders[] = {path_beside(first, "."), path_beside(second, ".")};
    struct stat one;
    struct stat other;
    bool is_same = folders[0] != NULL && folders[1] != NULL && stat(folders[0], &one) == 0 &&
                   stat(folders[1], &other) == 0 && stat_is_same(&one, &other) &&
                   strcmp(path_file_name(first), path_file_name(second)) == 0;
    free(folders[0]);
    free(folders[1]);
    return is_same;
}

bool file_is_same(const char *first, const char *second) {
    struct stat one;
    struct stat other;
    if (stat(first, &one) == 0 && stat(second, &other) == 0) {
        return S_ISREG(one.st_mode) && stat_is_same(&one, &other);
    }
    char *targets[] = {path_follow_links(first), path_follow_links(second)};
    bool is_same =
        targets[0] != NULL && targets[1] != NULL && would_be_same(targets[0], targets[1]);
    free(targets[0]);
    free(targets[1]);
    return is_same;
}

/* Like the next two, returns a descriptor, or -1 with errno set. */
static int create_temporary(struct file_draft *draft) {
    draft->target = path_follow_links(draft->path);
    for (unsigned attempt = 0; draft->target != NULL; attempt++) {
        char name[48];
        snprintf(name, sizeof name, DRAFT_PREFIX "%d-%u", (int)getpid(), attempt);
        char *temporary = path_beside(draft->target, name);
        if (temporary == NULL) {
            break;
        }
        int descriptor = open(temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        if (descriptor >= 0) {
            draft->temporary = temporary;
            return descriptor;
        }
        free(temporary);
        if (errno != EEXIST) {
            break;
        }
    }
    return -1;
}

static int create_successor(struct file_draft *draft, const struct stat *old) {
    if (faccessat(AT_FDCWD, draft->path, W_OK, AT_EACCESS) != 0) {
        return -1;
    }
    int descriptor = create_temporary(draft);
    if (descriptor >= 0) {
        /* Only root may give a file away, and FAT has no modes: neither should stop a save. */
        (void)!fchown(descriptor, old->st_uid, old->st_gid);
        fchmod(descriptor, old->st_mode & (S_IRWXU | S_IRWXG | S_IRWXO));
    }
    return descriptor;
}

static int open_draft(struct file_draft *draft) {
    struct stat old;
    if (stat(draft->path, &old) != 0) {
        return errno == ENOENT ? create_temporary(draft) : -1;
    }
    struct stat output;
    if (fstat(STDOUT_FILENO, &output) == 0 && stat_is_same(&output, &old)) {
        return fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0); /* Keeps the position of a shell's >>. */
    }
    return S_ISREG(old.st_mode) ? create_successor(draft, &old)
                                : open(draft->path, O_WRONLY | O_NOCTTY | O_CLOEXEC);
}

bool file_draft_begin(struct file_draft *draft, const char *path, struct error *error) {
    *draft = (struct file_draft){.path = path};
    int descriptor = open_draft(draft);
    draft->stream = descriptor < 0 ? NULL : fdopen(descriptor, "wb");
    if (draft->stream != NULL) {
        return true;
    }
    error_from_errno(error, path);
    if (descriptor >= 0) {
        close(descriptor);
    }
    file_draft_abandon(draft);
    return false;
}

bool file_draft_sync(struct file_draft *draft, struct error *error) {
    bool written = fflush(draft->stream) == 0 && !ferror(draft->stream) &&
                   (draft->temporary == NULL || fsync(fileno(draft->stream)) == 0);
    return written || error_from_errno(error, draft->path);
}

/* Makes a rename outlast a power cut. The file is whole either way, so failure is no error. */
static void sync_folder_of(const char *path) {
    char *folder = path_beside(path, ".");
    int descriptor = folder == NULL ? -1 : open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptor >= 0) {
        fsync(descriptor);
        close(descriptor);
    }
    free(folder);
}

static bool move_into_place(struct file_draft *draft, struct error *error) {
    if (rename(draft->temporary, draft->target) != 0) {
        return error_from_errno(error, draft->path);
    }
    free(draft->temporary);
    draft->temporary = NULL;
    sync_folder_of(draft->target);
    return true;
}

bool file_draft_commit(struct file_draft *draft, struct error *error) {
    bool committed = file_draft_sync(draft, error) &&
                     (draft->temporary == NULL || move_into_place(draft, error));
    file_draft_abandon(draft);
    return committed;
}

void file_draft_abandon(struct file_draft *draft) {
    if (draft->stream != NULL) {
        fclose(draft->stream);
    }
    if (draft->temporary != NULL) {
        unlink(draft->temporary);
    }
    free(draft->temporary);
    free(draft->target);
    *draft = (struct file_draft){0};
}

static bool is_dead_draft(const char *name) {
    if (fnmatch(DRAFT_PREFIX "[1-9]*-[0-9]*", name, 0) != 0) {
        return false;
    }
    pid_t writer = (pid_t)strtol(name + strlen(DRAFT_PREFIX), NULL, 10);
    return kill(writer, 0) != 0 && errno == ESRCH;
}

void file_sweep_drafts(const char *folder) {
    DIR *entries = opendir(folder);
    if (entries == NULL) {
        return;
    }
    for (const struct dirent *entry; (entry = readdir(entries)) != NULL;) {
        if (is_dead_draft(entry->d_name)) {
            unlinkat(dirfd(entries), entry->d_name, 0);
        }
    }
    closedir(entries);
}
