/* The files that a pack holds. Nothing that is not listed here is ever opened. */
#pragma once

#include "base/error.h"

#include <stdint.h>

struct pack_file {
    char *name, *key; /* see names.h */
    int64_t size;     /* unpacked */
    int index;        /* in the zip, or among the built-in files */
    bool is_plain;    /* not a link, pipe or device */
};

/* All zero is empty. */
struct file_list {
    struct pack_file *files;
    int count;
    int64_t bytes;
};

/* Copies the name, and passes over a hidden file. Fails, naming the limit, past one of a pack's. */
bool file_list_add(struct file_list *list, const char *name, struct pack_file file,
                   struct error *error);
void file_list_destroy(struct file_list *list);

/* The file with exactly that name, or else with the same key; NULL for none. */
const struct pack_file *file_list_find(const struct file_list *list, const char *name);
