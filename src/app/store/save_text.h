/* Between a level being played and the bytes of its save. The rest of this folder knows a save only
 * by its header. */
#pragma once

#include "app/notices.h"
#include "app/slow_load.h"
#include "app/store/save_file.h"
#include "base/file.h"

enum {
    MAX_SAVE_BYTES = 64 << 20
};

/* The caller frees the bytes. */
bool save_text_write(struct file_contents *contents, const struct loaded_level *loaded,
                     enum origin origin, int serial, struct error *error);

/* This and the next may change the bytes. */
enum save_status save_text_read_header(struct file_contents contents, struct save_header *header,
                                       struct error *error);

/* A started level, or NULL. */
struct loaded_level *save_text_resume(struct file_contents contents, struct save_header *header,
                                      struct keep_alive keep_alive, struct notices *notices,
                                      struct error *error);

bool save_is_of_level(const struct save_header *header, struct level_source source);
