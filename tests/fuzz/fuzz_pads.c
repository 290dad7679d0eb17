/* Feeds the reader of gamecontrollerdb.txt, works a pad with what it accepts, and edits it. */
#include "platform/input/pad/pad.h"
#include "require.h"

#include <libevdev/libevdev.h>
#include <stdlib.h>
#include <string.h>

static int read_into(struct pad_database *database, const char *text) {
    struct report report = {0};
    pad_database_read(database, span_of_file(text, strlen(text)), PRIORITY_OWN_FILE, &report);
    int errors = report.error_count;
    report_destroy(&report);
    return errors;
}

static struct libevdev *describe_pad(void) {
    struct libevdev *evdev = libevdev_new();
    libevdev_set_name(evdev, "123456789");
    libevdev_set_id_bustype(evdev, BUS_USB);
    libevdev_set_id_vendor(evdev, 0x1234);
    libevdev_set_id_product(evdev, 0x5678);
    libevdev_set_id_version(evdev, 0x0111);
    for (unsigned code = ABS_X; code <= ABS_RZ; code++) {
        libevdev_enable_event_code(evdev, EV_ABS, code, &(struct input_absinfo){.maximum = 255});
        libevdev_enable_event_code(evdev, EV_KEY, BTN_JOYSTICK + code, NULL);
    }
    return evdev;
}

static void work(struct pad *pad, struct libevdev *evdev, const uint8_t *data, size_t size) {
    for (size_t i = 0; i < size && i < 64; i++) {
        libevdev_set_event_value(evdev, EV_ABS, i % (ABS_RZ + 1), data[size - 1 - i]);
        pad_update(pad, evdev, (int64_t)i << 27);
        for (int axis = 0; axis < PAD_AXIS_COUNT; axis++) {
            require(abs(pad->state.axes[axis]) <= FIXED_ONE);
        }
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *text = strndup((const char *)data, size);
    require(text != NULL);
    struct pad_database before = {0}, after = {0};
    int errors = read_into(&before, text);
    struct libevdev *evdev = describe_pad();
    struct pad pad;
    pad_init(&pad, evdev, 0);
    pad_use_database(&pad, &before);
    work(&pad, evdev, data, size);

    struct pad_layout layout = {.sources[PAD_START] = pad_button_source(77)};
    char *edited = pad_database_edit(text, &pad.model, &layout);
    require(edited != NULL && read_into(&after, edited) == errors);
    require(after.count == before.count || after.count == before.count + 1);
    const struct pad_layout *found = pad_database_find(&after, &pad.model.id);
    require(found != NULL && memcmp(found, &layout, sizeof layout) == 0);

    free(edited);
    free(text);
    libevdev_free(evdev);
    pad_database_destroy(&before);
    pad_database_destroy(&after);
    return 0;
}
