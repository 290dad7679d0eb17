#include "platform/display/nodes.h"

#include "platform/display/backend.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>

glob_t nodes_list(const char *device_folder, const char *pattern) {
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/%s", device_folder, pattern);
    glob_t nodes = {0};
    glob(path, 0, NULL, &nodes);
    return nodes;
}

int node_open(const char *path, int access) {
    return open(path, access | O_CLOEXEC | O_NOCTTY | O_NONBLOCK);
}

static struct display *claim_path(const char *path, const struct display_request *request,
                                  node_claim *claim, struct display_failure *failure) {
    int fd = node_open(path, O_RDWR);
    if (fd >= 0) {
        return claim(fd, path, request, failure);
    }
    if (errno == EACCES || errno == EPERM) {
        error_set(display_fail_with(failure, DISPLAY_FORBIDDEN),
                  "no permission to open %s; run `sudo usermod -aG video $USER` and log in again",
                  path);
    } else {
        error_set(display_fail_with(failure, request->options->device != NULL ? DISPLAY_BAD_OPTION
                                                                              : DISPLAY_ABSENT),
                  "cannot open %s: %s; `raybreach --doctor` lists the displays", path,
                  strerror(errno));
    }
    return NULL;
}

struct display *nodes_claim_first(const struct display_request *request, const char *pattern,
                                  node_claim *claim, struct display_failure *failure) {
    if (request->options->device != NULL) {
        return claim_path(request->options->device, request, claim, failure);
    }
    glob_t nodes = nodes_list(request->device_folder, pattern);
    struct display *display = NULL;
    for (size_t i = 0; i < nodes.gl_pathc && display == NULL; i++) {
        struct display_failure latest;
        display = claim_path(nodes.gl_pathv[i], request, claim, &latest);
        if (display == NULL && latest.obstacle >= failure->obstacle) {
            *failure = latest;
        }
    }
    globfree(&nodes);
    return display;
}
