/* Reading the value of one key of a definition. */
#pragma once

#include "base/ini_file.h"
#include "defs/schema.h"

/* Sets one member of `def`. */
bool def_key_read(struct defs *defs, const struct def_key *key, const struct ini_entry *entry,
                  struct def *def, struct error *error);
