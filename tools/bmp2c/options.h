#pragma once

#include "base/error.h"

#include <stdint.h>

struct options {
    enum {
        ACTION_CONVERT,
        ACTION_HELP,
        ACTION_VERSION
    } action;
    const char *input;
    const char *output; /* NULL for standard output */
    const char *header; /* NULL for none */
    const char *name;   /* NULL to take it from `input` */
    int32_t key;
    bool packs; /* runs of transparent pixels */
};

extern const char options_help[];

/* Fails on wrong usage. */
bool options_parse(struct options *options, int argc, char **argv, struct error *error);
