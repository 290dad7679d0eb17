#include "platform/display/drm/hotplug.h"

#include <linux/netlink.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

enum {
    KERNEL_UEVENT_GROUP = 1,
    UEVENT_MAX_BYTES = 4096,
};

int drm_hotplug_open(void) {
    int fd = socket(AF_NETLINK, SOCK_DGRAM | SOCK_CLOEXEC | SOCK_NONBLOCK, NETLINK_KOBJECT_UEVENT);
    struct sockaddr_nl address = {.nl_family = AF_NETLINK, .nl_groups = KERNEL_UEVENT_GROUP};
    if (fd >= 0 && bind(fd, (struct sockaddr *)&address, sizeof address) != 0) {
        close(fd);
        return -1;
    }
    return fd;
}

bool drm_hotplug_read(int fd) {
    static const char field[] = "\0SUBSYSTEM=drm"; /* a NUL ends each field, this one included */
    char message[UEVENT_MAX_BYTES];
    bool concerns_monitor = false;
    for (ssize_t length; (length = read(fd, message, sizeof message)) > 0;) {
        concerns_monitor |= memmem(message, length, field, sizeof field) != NULL;
    }
    return concerns_monitor;
}
