/* Finding and opening the device nodes of displays. */
#pragma once

#include "platform/display/lifecycle.h"

#include <glob.h>

#define NODES_DRM "dri/card[0-9]*"
#define NODES_FBDEV "fb[0-9]*"

/* In order of name. Free it with globfree(). */
glob_t nodes_list(const char *device_folder, const char *pattern);

int node_open(const char *path, int access);

/* Owns `fd`, whether or not it succeeds. */
typedef struct display *node_claim(int fd, const char *path, const struct display_request *request,
                                   struct display_failure *failure);

/* Offers --device, or else each node in turn, until one is claimed. Keeps the worst failure,
 * and leaves `failure` as it was when there are no nodes. */
struct display *nodes_claim_first(const struct display_request *request, const char *pattern,
                                  node_claim *claim, struct display_failure *failure);
