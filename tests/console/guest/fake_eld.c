/* Usage: fake-eld CONTROL_NODE <EDID
 * Makes a sound card claim, as an HDMI one does, that this monitor is on its first device. */
#include <fcntl.h>
#include <sound/asound.h>
#include <stdio.h>
#include <string.h>
#include <sys/ioctl.h>

#define MONITOR_NAME "Television"

int main(int argc, char **argv) {
    struct snd_ctl_elem_info info = {.id = {.iface = SNDRV_CTL_ELEM_IFACE_PCM, .name = "ELD"},
                                     .type = SNDRV_CTL_ELEM_TYPE_BYTES,
                                     .access = SNDRV_CTL_ELEM_ACCESS_READWRITE,
                                     .count = 128};
    struct snd_ctl_elem_value value = {.id = info.id};
    unsigned char edid[12];
    if (argc != 2 || fread(edid, sizeof edid, 1, stdin) != 1) {
        fputs("usage: fake-eld CONTROL_NODE <EDID\n", stderr);
        return 2;
    }
    unsigned char *eld = value.value.bytes.data;
    eld[4] = sizeof MONITOR_NAME - 1;
    eld[5] = 1 << 4; /* one format */
    memcpy(eld + 16, edid + 8, 4);
    memcpy(eld + 20, MONITOR_NAME, sizeof MONITOR_NAME);

    int fd = open(argv[1], O_RDWR);
    if (fd < 0 || ioctl(fd, SNDRV_CTL_IOCTL_ELEM_ADD, &info) != 0 ||
        ioctl(fd, SNDRV_CTL_IOCTL_ELEM_WRITE, &value) != 0) {
        perror(argv[1]);
        return 1;
    }
    return 0;
}
