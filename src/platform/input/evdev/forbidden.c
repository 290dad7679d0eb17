#include "platform/input/evdev/forbidden.h"

#include "platform/input/evdev/device.h"

#include <errno.h>
#include <glob.h>
#include <unistd.h>

/* Joining a group cures all of that group's nodes. A node without one must be named as well, and
 * several are named by their pattern, which the user's shell expands. */
bool forbidden_input_cure(char cure[ACCESS_CURE_BYTES]) {
    glob_t nodes;
    if (glob(INPUT_NODE_PATTERN, 0, NULL, &nodes) != 0) {
        return false;
    }
    const char *named = NULL;
    int ungrouped = 0;
    for (size_t i = 0; i < nodes.gl_pathc; i++) {
        const char *path = nodes.gl_pathv[i];
        if (access(path, R_OK) == 0 || errno != EACCES) {
            continue;
        }
        if (!access_has_group(path)) {
            named = ++ungrouped > 1 ? INPUT_NODE_PATTERN : path;
        } else if (!named) {
            named = path;
        }
    }
    bool has_any = named != NULL;
    if (has_any) {
        access_describe_cure(named, "input", cure);
    }
    globfree(&nodes);
    return has_any;
}
