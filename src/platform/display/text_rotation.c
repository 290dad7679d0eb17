#include "platform/display/text_rotation.h"

#include <limits.h>
#include <stdio.h>

int text_rotation_read(const char *sysfs_folder) {
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/class/graphics/fbcon/rotate", sysfs_folder);
    FILE *file = fopen(path, "re");
    if (file == NULL) {
        return 0;
    }
    int quarter_turns = getc(file) - '0';
    fclose(file);
    return quarter_turns >= 0 && quarter_turns <= 3 ? 90 * quarter_turns : 0;
}
