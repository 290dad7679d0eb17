/* The program's own files, in the invoker's XDG folders. No failure here stops play or loses what
 * was stored: each is reported through `notices`. */
#pragma once

#include "app/notices.h"
#include "app/store/invoker.h"
#include "base/surface.h"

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
};

struct stored_file {
    enum folder folder;
    const char *name;
};

enum load_result {
    LOAD_DONE,
    LOAD_ABSENT,
    LOAD_SET_ASIDE, /* it could not be read, and has a new name */
    LOAD_STUCK,     /* nor was it renamed, so it must not be written */
};

/* Reads the environment, and touches no file. */
void storage_open(struct storage *storage, struct notices *notices);

/* `parse` may change the text, which lasts only for the call. Load a file before storing it. */
enum load_result storage_load(const struct storage *storage, struct stored_file file,
                              bool (*parse)(void *context, char *text, struct error *error),
                              void *context);

/* Replaces the file atomically. `what` names it for the player, such as "the settings". */
bool storage_store(const struct storage *storage, struct stored_file file, const char *what,
                   void (*print)(const void *context, FILE *stream), const void *context);

/* For a file that turns out later to be unreadable. */
enum load_result storage_set_aside(const struct storage *storage, struct stored_file file,
                                   const struct error *cause);

/* Under a name that is not yet taken, which it tells the player. */
void storage_add_screenshot(const struct storage *storage, const struct surface *picture);
