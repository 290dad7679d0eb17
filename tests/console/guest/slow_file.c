/* For LD_PRELOAD: opening a level waits while /tmp/hold exists, as on a very slow machine. */
#include <dlfcn.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

FILE *fopen64(const char *filename, const char *modes) {
    while (strstr(filename, ".level") != NULL && access("/tmp/hold", F_OK) == 0) {
        close(creat("/tmp/held", 0600));
        usleep(100000);
    }
    FILE *(*real_fopen)(const char *, const char *);
    *(void **)&real_fopen = dlsym(RTLD_NEXT, "fopen64");
    return real_fopen(filename, modes);
}
