/* Between a level being played and the bytes of its save. The rest of this folder knows a save only
 * by its header. */
#pragma once

#include "app/loading/loaded_level.h"
#include "app/store/files/storage.h"

/* The caller frees the bytes. */
bool save_text_write(struct file_contents *contents, const struct loaded_level *loaded,
                     enum origin origin, int serial, struct error *error);

/* A started level, or NULL. What could not be restored goes to the storage's notices. */
struct loaded_level *save_text_resume(const struct storage *storage, struct file_contents contents,
                                      const char *name, const char *pack_path,
                                      struct save_header *header,

                                      struct error *error);

bool save_is_of_level(const struct save_header *header, const struct loaded_level *loaded);
