/* The program's own files, in the invoker's XDG folders. No failure here stops play or loses what
 * was stored. A function that takes no `error` reports its failures through `notices`. */
#pragma once

#include "app/keep_alive.h"
#include "app/notices.h"
#include "app/store/files/invoker.h"
#include "base/file.h"
#include "base/surface.h"

#include <dirent.h>
#include <sys/stat.h>

enum folder {
    FOLDER_CONFIG,
    FOLDER_DATA,
    FOLDER_COUNT,
};

struct storage {
    struct invoker invoker;
    struct {
        char path[PATH_MAX];   /* empty when there is nowhere to put it */
        size_t existing_bytes; /* the start of `path` that must not be created: a home */
    } folders[FOLDER_COUNT];
    struct notices *notices;
    const struct keep_alive *keep_alive; /* for whoever reads many files, or large ones */
};

struct stored_file {
    enum folder folder;
    const char *name;
};

struct file_name {
    char text[NAME_MAX + 1];
};

enum {
    STORED_PATH_BYTES = PATH_MAX + NAME_MAX /* so that too long a path fails, and is not cut */
};

struct stored_path {
    char text[STORED_PATH_BYTES];
};

enum {
    STORAGE_NOW = 0 /* as the date of a file */
};

/* Reads the environment, and touches no file. */
void storage_open(struct storage *storage, struct notices *notices,
                  const struct keep_alive *keep_alive);

struct stored_path storage_path(const struct storage *storage, struct stored_file file);

/* STEM ENDING for alternative 0, then STEM.2 ENDING, STEM.3 ENDING... A file takes the first of
 * these that a newer release has not. */
struct file_name storage_name(const char *stem, int alternative, const char *ending);

/* A file that fails to be read may be good, so it must be neither renamed nor written. */
enum file_status storage_read(const struct storage *storage, struct stored_file file, size_t limit,
                              struct file_contents *contents);

/* False if there is no such file. */
bool storage_stat(const struct storage *storage, struct stored_file file, struct stat *status);

/* As scandir(), but a folder that does not exist is empty. */
int storage_list(const struct storage *storage, enum folder folder,
                 int (*filter)(const struct dirent *entry), struct dirent ***entries,
                 struct error *error);

/* Makes a folder inside one of the two, unless it is there, and gives its path. */
bool storage_make_folder(const struct storage *storage, enum folder folder, const char *name,
                         char path[PATH_MAX], struct error *error);

/* Replaces the file atomically, so read it first. `date_ns` counts from 1970. */
bool storage_write(const struct storage *storage, struct stored_file file,
                   struct file_contents contents, int64_t date_ns, struct error *error);
void storage_remove(const struct storage *storage, struct stored_file file);

/* Renames a damaged file, and tells the player. If that fails, it must not be written. */
bool storage_set_aside(const struct storage *storage, struct stored_file file, struct error cause);

/* Only tells the player. */
void storage_leave_alone(const struct storage *storage, struct stored_file file,
                         struct error cause);

/* Under a name that is not yet taken, which it tells the player. */
void storage_add_screenshot(const struct storage *storage, const struct surface *picture);
