#include "platform/doctor.h"

#include "base/path.h"
#include "base/text.h"
#include "platform/access.h"
#include "platform/display/survey.h"
#include "platform/input/evdev/device.h"
#include "platform/input/evdev/forbidden.h"
#include "platform/output.h"

#include <errno.h>
#include <glob.h>
#include <limits.h>
#include <stdarg.h>
#include <string.h>
#include <unistd.h>

struct name {
    char text[128];
};

struct diagnosis {
    FILE *out;
    int problems;
    struct sound_route route; /* for the first monitor that is found */
};

/* Devices name themselves, so their names are not trusted. */
__attribute__((format(printf, 2, 3))) static void print_item(struct diagnosis *diagnosis,
                                                             const char *format, ...) {
    char line[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    text_make_printable(line);
    fprintf(diagnosis->out, "  %s\n", line);
}

static void print_problem(struct diagnosis *diagnosis, const char *problem, const char *cure) {
    print_item(diagnosis, "Problem: %s", problem);
    print_item(diagnosis, "Cure: %s", cure);
    diagnosis->problems++;
}

static void print_forbidden(struct diagnosis *diagnosis, const char *problem, const char *path,
                            const char *usual_group) {
    char cure[ACCESS_CURE_BYTES];
    access_describe_cure(path, usual_group, cure);
    print_problem(diagnosis, problem, cure);
}

/* Returns how many of its connectors have a monitor. */
static int list_card(struct diagnosis *diagnosis, const struct survey_card *card) {
    print_item(diagnosis, "%s: %s", card->path,
               card->open_errno ? strerror(card->open_errno) : card->driver);
    int monitors = 0;
    for (int i = 0; i < card->connector_count; i++) {
        const struct survey_connector *port = &card->connectors[i];
        if (port->has_monitor) {
            print_item(diagnosis, "  %s: %dx%d at %d Hz%s", port->name, port->width, port->height,
                       port->hz, port->rotate ? ", rotated" : "");
            if (diagnosis->route.connector[0] == '\0') {
                diagnosis->route =
                    sound_route_make(diagnosis->route.chosen, card->path, port->name);
            }
            monitors++;
        } else {
            print_item(diagnosis, "  %s: no monitor", port->name);
        }
    }
    if (!card->open_errno && !card->connector_count) {
        print_item(diagnosis, "  no connectors");
    }
    return monitors;
}

static void list_framebuffer(struct diagnosis *diagnosis, const struct survey_framebuffer *device) {
    if (device->open_errno) {
        print_item(diagnosis, "%s: %s", device->path, strerror(device->open_errno));
    } else {
        print_item(diagnosis, "%s: %s, %dx%d, %d bits%s", device->path, device->driver,
                   device->width, device->height, device->bits_per_pixel,
                   device->is_usable ? "" : " (too few colours)");
    }
}

static void examine_displays(struct diagnosis *diagnosis) {
    struct display_survey survey;
    display_survey_take(&survey, "/dev");
    const char *forbidden_path = NULL;
    bool is_held = false;
    int connectors = 0, usable = 0;
    for (int i = 0; i < survey.card_count; i++) {
        const struct survey_card *card = &survey.cards[i];
        usable += list_card(diagnosis, card);
        connectors += card->connector_count;
        is_held |= card->is_held;
        forbidden_path = card->open_errno == EACCES ? card->path : forbidden_path;
    }
    for (int i = 0; i < survey.framebuffer_count; i++) {
        const struct survey_framebuffer *device = &survey.framebuffers[i];
        list_framebuffer(diagnosis, device);
        usable += device->is_usable;
        if (device->open_errno == EACCES && !usable && !forbidden_path) {
            forbidden_path = device->path;
        }
    }

    if (is_held && output_is_under_kmscon()) {
        print_problem(diagnosis, "this console is kmscon, which holds the display",
                      "have it let go while you play: kmscon-launch-gui raybreach");
    } else if (is_held) {
        print_problem(
            diagnosis, "another program (a desktop or boot splash) holds the display",
            "log in on a text console (Ctrl+Alt+F3), or: sudo systemctl stop display-manager");
    } else if (forbidden_path) {
        print_forbidden(diagnosis, "this user may not open the display", forbidden_path, "video");
    } else if (!usable && connectors) {
        print_problem(diagnosis, "no monitor is connected",
                      "plug one in, or play in a terminal: raybreach --output=terminal");
    } else if (!usable) {
        print_problem(
            diagnosis, "no KMS driver is loaded",
            "on a Pi: echo dtoverlay=vc4-kms-v3d | sudo tee -a /boot/firmware/config.txt, "
            "then reboot; on a PC, boot without nomodeset; or: raybreach --output=terminal");
    }
}

/* From sysfs, which needs no permission. */
static struct name read_name(const char *class, const char *node, const char *attribute) {
    struct name name = {"unnamed"};
    char path[PATH_MAX];
    snprintf(path, sizeof path, "/sys/class/%s/%s/device/%s", class, path_file_name(node),
             attribute);
    FILE *file = fopen(path, "re");
    if (file) {
        if (fgets(name.text, sizeof name.text, file)) {
            name.text[strcspn(name.text, "\n")] = '\0';
        }
        fclose(file);
    }
    return name;
}

static const char *describe_roles(unsigned roles) {
    return roles & ROLE_KEYBOARD  ? "keyboard"
           : roles & ROLE_PAD     ? "gamepad"
           : roles & ROLE_MOUSE   ? "mouse"
           : roles & ROLE_POINTER ? "touchpad or absolute mouse"
           : roles & ROLE_KEYS    ? "keypad"
                                  : "not used";
}

static void examine_input(struct diagnosis *diagnosis) {
    glob_t nodes = {0};
    glob(INPUT_NODE_PATTERN, 0, NULL, &nodes);
    unsigned roles = 0;
    for (size_t i = 0; i < nodes.gl_pathc; i++) {
        const char *path = nodes.gl_pathv[i];
        struct device device;
        int failure = device_open(&device, path);
        print_item(diagnosis, "%s: %s (%s)", path, read_name("input", path, "name").text,
                   failure ? strerror(failure) : describe_roles(device.roles));
        if (!failure && (device.roles & ROLE_PAD)) {
            const struct pad_numbering *has = &device.pad.raw.numbering;
            print_item(diagnosis, "  GUID %s; buttons: %d, axes: %d, hats: %d",
                       pad_id_format_guid(&device.pad.model.id).text, has->button_count,
                       has->axis_count, has->hat_count);
        }
        if (!failure) {
            roles |= device.roles;
            device_close(&device, NULL);
        }
    }
    char cure[ACCESS_CURE_BYTES];
    if (forbidden_input_cure(cure)) {
        print_problem(diagnosis, "this user may not read them; keys will come from the terminal",
                      cure);
    } else if (!(roles & (ROLE_KEYS | ROLE_PAD))) {
        print_problem(diagnosis, "no keyboard or gamepad; keys will come from the terminal",
                      "plug one in; if one is, load the driver: sudo modprobe evdev");
    }
    globfree(&nodes);
}

static void report_device(void *diagnosis, const char *device, const char *failure) {
    print_item(diagnosis, "%s: %s", device, failure != NULL ? failure : "the game would play here");
}

static void examine_sound(struct diagnosis *diagnosis) {
    glob_t nodes = {0};
    glob("/dev/snd/pcmC*D*p", 0, NULL, &nodes);
    int usable = 0;
    for (size_t i = 0; i < nodes.gl_pathc; i++) {
        const char *path = nodes.gl_pathv[i];
        int failure = access(path, R_OK | W_OK) == 0 ? 0 : errno;
        print_item(diagnosis, "%s: %s (%s)", path, read_name("sound", path, "id").text,
                   failure ? strerror(failure) : "playback");
        usable += !failure;
    }
    if (sound_route_try(&diagnosis->route, report_device, diagnosis)) {
        print_item(diagnosis, "Choose another in Options, or with --sound-device");
    } else if (nodes.gl_pathc == 0) {
        print_problem(diagnosis, "there is no sound card; the game will be silent",
                      "plug one in; on a Pi: echo dtparam=audio=on | "
                      "sudo tee -a /boot/firmware/config.txt, then reboot");
    } else if (!usable) {
        print_forbidden(diagnosis, "this user may not open the sound card", nodes.gl_pathv[0],
                        "audio");
    } else {
        print_problem(diagnosis, "no sound device will open; the game will be silent",
                      "stop the program that holds it, which this names: sudo fuser -v /dev/snd/*");
    }
    globfree(&nodes);
}

void doctor_report(FILE *out, struct sound_device chosen) {
    static const char *const launches[] = {
        [LAUNCH_ON_VT] = "a text console: the game will use a display",
        [LAUNCH_WITHOUT_TERMINAL] = "no terminal: the game will use a display",
        [LAUNCH_ON_DESKTOP] = "a desktop's terminal: the game will draw in it",
        [LAUNCH_ON_PTY] =
            "a terminal: the game will use a free display, or else draw in the terminal",
    };
    struct terminal terminal = terminal_find();
    struct diagnosis diagnosis = {.out = out, .route.chosen = chosen};
    fprintf(out, "Started from %s\n", launches[output_launch(&terminal)]);
    fputs("\nDisplays\n", out);
    examine_displays(&diagnosis);
    fputs("\nInput\n", out);
    examine_input(&diagnosis);
    fputs("\nSound\n", out);
    examine_sound(&diagnosis);
    fprintf(out, "\nProblems found: %d\n", diagnosis.problems);
}
