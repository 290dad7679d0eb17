/* Step 7: a real console. `cc -O2 7-console.c -lm $(pkg-config --cflags --libs libdrm)`, and run
 * ./a.out on a text console. The arrow keys move, and Esc quits. */
#include <err.h>
#include <fcntl.h>
#include <linux/input.h>
#include <math.h>
#include <poll.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <termios.h>
#include <unistd.h>
#include <xf86drm.h>
#include <xf86drmMode.h>

#define WIDTH 640
#define HEIGHT 360
#define MAP_WIDTH 12
#define MAP_HEIGHT 7

static const char map[MAP_HEIGHT][MAP_WIDTH + 1] = {
    "############", /* 0 */
    "#....#.....#", /* 1 */
    "#..........#", /* 2 */
    "#.......#..#", /* 3 */
    "#..........#", /* 4 */
    "#.....##...#", /* 5 */
    "############", /* 6 */
};

struct camera {
    double x, y, z, heading_x, heading_y;
};

static int cell_at(double x, double y) {
    return x >= 0 && x < MAP_WIDTH && y >= 0 && y < MAP_HEIGHT ? map[(int)y][(int)x] : '#';
}

/* All of step 1, folded up. */
static void draw_column(uint32_t picture[HEIGHT][WIDTH], struct camera eye, int column) {
    double offset = (column + 0.5) / (WIDTH / 2.0) - 1, next_x, next_y;
    double along_x = eye.heading_x - eye.heading_y * offset;
    double along_y = eye.heading_y + eye.heading_x * offset;
    int x = (int)eye.x, y = (int)eye.y;
    do {
        next_x = along_x == 0 ? INFINITY : (x + (along_x > 0) - eye.x) / along_x;
        next_y = along_y == 0 ? INFINITY : (y + (along_y > 0) - eye.y) / along_y;
        x += next_x < next_y ? (along_x > 0 ? 1 : -1) : 0;
        y += next_x < next_y ? 0 : (along_y > 0 ? 1 : -1);
    } while (cell_at(x, y) != '#');
    double scale = WIDTH / 2.0 / fmax(fmin(next_x, next_y), 1.0 / 256);
    double top = HEIGHT / 2.0 - (1 - eye.z) * scale, bottom = HEIGHT / 2.0 + eye.z * scale;
    uint32_t wall = next_x < next_y ? 0xc8683c : 0x8c482a;
    for (int row = 0; row < HEIGHT; row++) {
        picture[row][column] = row + 0.5 <= top ? 0x304060 : row + 0.5 <= bottom ? wall : 0x908870;
    }
}

#define DEVICES 64 /* how many of each kind we look for */

struct screen {
    int card;
    uint32_t connector;
    drmModeCrtc text; /* how the monitor shows the console */
};

static void check(bool has_worked, const char *what) {
    if (!has_worked) {
        err(1, "cannot %s", what);
    }
}

static int open_device(const char *prefix, int number) {
    char path[40];
    snprintf(path, sizeof path, "%s%d", prefix, number);
    return open(path, O_RDWR | O_NONBLOCK);
}

/* Whoever opens a free card becomes its master, and may choose what it shows. */
static struct screen find_screen(void) {
    for (int number = 0; number < DEVICES; number++) {
        int card = open_device("/dev/dri/card", number);
        drmModeRes *parts = drmIsMaster(card) ? drmModeGetResources(card) : NULL;
        for (int i = 0; parts && i < parts->count_connectors; i++) {
            drmModeConnector *plug = drmModeGetConnector(card, parts->connectors[i]);
            drmModeEncoder *encoder = plug ? drmModeGetEncoder(card, plug->encoder_id) : NULL;
            drmModeCrtc *crtc = encoder ? drmModeGetCrtc(card, encoder->crtc_id) : NULL;
            if (crtc && crtc->mode_valid) {
                return (struct screen){card, plug->connector_id, *crtc};
            }
        }
        close(card);
    }
    errx(1, "no free monitor: run this on a text console, as a member of the group video");
}

static bool show(struct screen screen, uint32_t framebuffer, int x, int y) {
    return drmModeSetCrtc(screen.card, screen.text.crtc_id, framebuffer, x, y, &screen.connector, 1,
                          &screen.text.mode) == 0;
}

/* Looks a hundred times a second, until no key is down or the tries run out. */
static bool is_released(int keyboard, int tries) {
    uint8_t down[KEY_CNT / 8], none[KEY_CNT / 8] = {0};
    for (; tries > 0; tries--, usleep(10000)) {
        if (ioctl(keyboard, EVIOCGKEY(sizeof down), down) < 0 || !memcmp(down, none, sizeof down)) {
            return true;
        }
    }
    return false;
}

/* A grab hides a device from the console, where a key that was down would then stick. */
static int grab_keyboards(int keyboards[DEVICES]) {
    int count = 0;
    for (int number = 0; number < DEVICES; number++) {
        int device = open_device("/dev/input/event", number);
        uint8_t keys[KEY_CNT / 8] = {0};
        ioctl(device, EVIOCGBIT(EV_KEY, sizeof keys), keys);
        if ((keys[0] & 1 << KEY_ESC) && is_released(device, 200) &&
            ioctl(device, EVIOCGRAB, 1) == 0 && is_released(device, 1)) {
            keyboards[count++] = device;
        } else {
            close(device);
        }
    }
    return count;
}

/* A second process, which shares our devices and outlives us. Returns a pipe on which it must
 * hear from us every five seconds. */
static int start_guardian(struct screen screen, const int keyboards[], int count) {
    int ends[2], player = getpid(), child = pipe(ends) == 0 ? fork() : -1;
    check(child >= 0, "start the guardian");
    close(ends[child == 0 ? 1 : 0]);
    if (child > 0) {
        return ends[1];
    }
    setsid(); /* so that what kills the player by its job or its name misses us */
    prctl(PR_SET_NAME, "guardian");
    struct pollfd line = {.fd = ends[0], .events = POLLIN};
    char beat;
    do {
        if (poll(&line, 1, 5000) == 0) {
            kill(player, SIGKILL);
            break;
        }
    } while (read(ends[0], &beat, 1) == 1); /* the pipe ends when the player does */
    for (int i = 0; i < count; i++) {
        is_released(keyboards[i], 200);
    }
    _exit(!show(screen, screen.text.buffer_id, screen.text.x, screen.text.y));
}

int main(void) {
    struct screen screen = find_screen();
    int width = screen.text.mode.hdisplay, height = screen.text.mode.vdisplay, card = screen.card;
    struct drm_mode_create_dumb dumb = {.width = width, .height = height, .bpp = 32};
    check(drmIoctl(card, DRM_IOCTL_MODE_CREATE_DUMB, &dumb) == 0, "make a buffer");
    struct drm_mode_map_dumb place = {.handle = dumb.handle};
    check(drmIoctl(card, DRM_IOCTL_MODE_MAP_DUMB, &place) == 0, "find the buffer");
    uint32_t framebuffer = 0,
             *pixels = mmap(NULL, dumb.size, PROT_WRITE, MAP_SHARED, card, place.offset);
    check(pixels != MAP_FAILED, "map the buffer");
    check(!drmModeAddFB(card, width, height, 24, 32, dumb.pitch, dumb.handle, &framebuffer),
          "describe the buffer");

    int keyboards[DEVICES], count = grab_keyboards(keyboards);
    if (count == 0) {
        errx(1, "no keyboard: join the group input, and start this with no key down");
    }
    int guardian = start_guardian(screen, keyboards, count);
    check(show(screen, framebuffer, 0, 0), "show the buffer");

    static uint32_t picture[HEIGHT][WIDTH];
    bool is_down[KEY_CNT] = {false};
    double x = 2.5, y = 3.5, radians = 80.0 / 180 * 3.14159265358979;
    while (!is_down[KEY_ESC] && write(guardian, ".", 1) == 1) {
        struct input_event event;
        for (int i = 0; i < count; i++) {
            while (read(keyboards[i], &event, sizeof event) > 0 && !is_down[KEY_ESC]) {
                if (event.type == EV_KEY) {
                    is_down[event.code] = event.value != 0; /* 0 is up, 1 down and 2 a repeat */
                }
            }
        }
        tcflush(STDIN_FILENO, TCIFLUSH); /* what a keyboard that we do not hold has typed */
        radians += 0.04 * (is_down[KEY_RIGHT] - is_down[KEY_LEFT]);
        double stride = 0.05 * (is_down[KEY_UP] - is_down[KEY_DOWN]);
        x += cell_at(x + 5 * stride * sin(radians), y) == '#' ? 0 : stride * sin(radians);
        y -= cell_at(x, y - 5 * stride * cos(radians)) == '#' ? 0 : stride * cos(radians);

        struct camera eye = {x, y, 0.5, sin(radians), -cos(radians)};
        for (int column = 0; column < WIDTH; column++) {
            draw_column(picture, eye, column);
        }
        for (int row = 0; row < height; row++) {
            for (int column = 0; column < width; column++) {
                pixels[row * dumb.pitch / 4 + column] =
                    picture[row * HEIGHT / height][column * WIDTH / width];
            }
        }
        drmModeDirtyFB(card, framebuffer, NULL, 0); /* some displays must be told */
        usleep(10000);
    }
    return 0;
}
