/* The sections of a piece or theme, and the names and values in them. */
#pragma once

#include "base/embedded_file.h"
#include "base/span.h"

enum {
    MAX_TABLE_ENTRIES = 160
};

/* A name may come several times, and a value may hold several choices between '|'. */
struct table {
    int count;
    struct table_entry {
        struct span name, value;
    } entries[MAX_TABLE_ENTRIES];
};

/* What comes before a file's first section. */
struct span section_head(const struct embedded_file *file);
/* The lines under a heading such as "[map]", of which there may be several; empty if too few. */
struct span section_find(const struct embedded_file *file, const char *heading, int index);
int section_count(const struct embedded_file *file, const char *heading);

/* Reads lines of `name = value` or `name value`. False if there are too many. */
bool table_read(struct table *table, struct span lines);

/* One of a name's choices, always the same for the same seed. False if the name is not there. */
bool table_choose(const struct table *table, struct span name, uint32_t seed, struct span *value);
