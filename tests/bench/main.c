/* bench-frame [SECTION]...: prints each figure, and its target if any; every section by default.
 *
 * Times are medians, at 1920x1080 unless said. What a row is compared with took turns with it in
 * the same run (timing.h). Times are processor time, except that frames on two threads are timed
 * by the wall clock, which needs a quiet machine. */
#include "base/array.h"
#include "child.h"
#include "sections.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    EXIT_USAGE = 2
};

static const struct section {
    const char *name;
    bool (*run)(struct error *error);
} sections[] = {
    {"typical", section_typical},   {"baseline", section_baseline}, {"xray", section_xray},
    {"sizes", section_sizes},       {"flat", section_flat},         {"map", section_map},
    {"campaign", section_campaign}, {"tick", section_tick},         {"start", section_start},
    {"memory", section_memory},     {"load", section_load},
};

static const struct section *section_find(const char *name) {
    for (int i = 0; i < ARRAY_LENGTH(sections); i++) {
        if (strcmp(sections[i].name, name) == 0) {
            return &sections[i];
        }
    }
    return NULL;
}

static bool section_run(const void *section, struct error *error) {
    return ((const struct section *)section)->run(error);
}

static int print_usage(void) {
    fputs("usage: bench-frame", stderr);
    for (int i = 0; i < ARRAY_LENGTH(sections); i++) {
        fprintf(stderr, " [%s]", sections[i].name);
    }
    fputc('\n', stderr);
    return EXIT_USAGE;
}

int main(int argc, char **argv) {
    for (int i = 1; i < argc; i++) {
        if (section_find(argv[i]) == NULL) {
            return print_usage();
        }
    }
    setvbuf(stdout, NULL, _IOLBF, 0);
    int count = argc > 1 ? argc - 1 : ARRAY_LENGTH(sections);
    for (int i = 0; i < count; i++) {
        /* A process each, so that none inherits another's heap. */
        struct child_cost cost;
        if (!child_run(section_run, argc > 1 ? section_find(argv[i + 1]) : &sections[i], &cost)) {
            return EXIT_FAILURE;
        }
    }
    return EXIT_SUCCESS;
}
