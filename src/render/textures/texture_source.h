/* Where the pictures that a level names come from. */
#pragma once

#include "image/bitmap.h"
#include "image/mipmap.h"
#include "level/files.h"

#include <limits.h>

/* Goes through the pictures of a reference, which may name several between commas. */
struct frame_cursor {
    struct texture_reference frame; /* the latest; its name points at `name` */
    struct span rest;
    bool is_list, is_done;
    char name[PATH_MAX];
};

void frame_cursor_begin(struct frame_cursor *cursor, const struct texture_reference *reference,
                        const struct level_files *files);
bool frame_cursor_next(struct frame_cursor *cursor);

/* A built-in texture that is wider than it is high is a row of frames. All else is one. */
int texture_count_frames(const struct texture_reference *frame);

/* Calls `visit` with the name of each file that one picture is read from, whether or not it exists:
 * its own, and the one that says which of its colours glow. False as soon as that is, or out of
 * memory. */
bool texture_visit_files(const struct texture_reference *frame, const struct level_files *files,
                         bool (*visit)(void *context, const char *name), void *context);

/* The same for all the pictures of a level, its sky and its things. */
bool level_visit_texture_files(const struct level *level, const struct level_files *files,
                               bool (*visit)(void *context, const char *name), void *context);

/* A built-in picture or a file, as its name suggests. It points at that name. */
struct texture_reference texture_reference_to(const char *name);

/* Reads only the header, so that a caller can budget memory first. */
bool texture_file_measure(const struct level_files *files, const char *name, int *width,
                          int *height, struct error *error);

struct texture_picture {
    struct bitmap bitmap; /* with no storage if it is a built-in texture or picture */
    struct glow_colours glow;
};

/* `folder` is that of the built-in pictures. Notes go to `report`. Destroy the bitmap whatever the
 * result. */
bool texture_picture_load(struct texture_picture *picture, const struct texture_reference *frame,
                          const char *folder, const struct level_files *files,
                          struct report *report, struct error *error);
