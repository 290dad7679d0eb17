#include "platform/access.h"

#include "base/text.h"

#include <grp.h>
#include <pwd.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

/* The group whose members may open the node; never root's, which nobody should join. */
static const struct group *group_with_access(const char *path) {
    struct stat node;
    bool has_one = stat(path, &node) == 0 && node.st_gid != 0 && (node.st_mode & S_IRGRP);
    return has_one ? getgrgid(node.st_gid) : NULL;
}

bool access_has_group(const char *path) {
    return group_with_access(path) != NULL;
}

void access_describe_cure(const char *path, const char *usual_group, char cure[ACCESS_CURE_BYTES]) {
    const struct passwd *user = getpwuid(getuid());
    const char *name = user ? user->pw_name : "$USER";
    const struct group *group = group_with_access(path);
    if (group) {
        snprintf(cure, ACCESS_CURE_BYTES, "sudo usermod -aG %s %s, then log in again",
                 group->gr_name, name);
    } else {
        snprintf(cure, ACCESS_CURE_BYTES,
                 "sudo chgrp %s %s; sudo chmod g+rw %s; sudo usermod -aG %s %s, then log in again",
                 usual_group, path, path, usual_group, name);
    }
    text_make_printable(cure);
}
