/* The fake's cards, and the calls that only look at them. */
#include "fake_drm.h"

#include <check.h>
#include <errno.h>
#include <fcntl.h>
#include <linux/netlink.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>
#include <xf86drm.h>

static struct fake_card cards[FAKE_CARDS];
static int card_count;
static int uevent_fd = -1;

void fake_drm_reset(void) {
    card_count = 0;
    if (uevent_fd >= 0) {
        close(uevent_fd);
        uevent_fd = -1;
    }
}

drmModeModeInfo fake_mode(int width, int height, int hz) {
    return (drmModeModeInfo){.clock = 5000 * 5000 / 1000 * hz,
                             .hdisplay = width,
                             .htotal = 5000,
                             .vdisplay = height,
                             .vtotal = 5000,
                             .vrefresh = hz};
}

struct fake_card *fake_drm_add_card(void) {
    struct fake_card *card = &cards[card_count];
    drmModeModeInfo mode = fake_mode(50, 35, 60);
    *card = (struct fake_card){
        .connectors = {{DRM_MODE_CONNECTOR_HDMIA, DRM_MODE_CONNECTED, {mode}, 3, FAKE_CRTC_ID, 0}},
        .crtcs = {{.fb_id = FAKE_TEXT_FB, .mode = mode, .rotation = DRM_MODE_ROTATE_0},
                  {.rotation = DRM_MODE_ROTATE_0}},
    };
    mkdir("dri", 0700);
    snprintf(card->path, sizeof card->path, "./dri/card%d", card_count++);
    ck_assert_int_eq(close(creat(card->path, 0600)), 0);
    return card;
}

struct fake_card *fake_card_of(int fd) {
    struct stat opened;
    struct stat named;
    ck_assert_int_eq(fstat(fd, &opened), 0);
    for (int i = 0; i < card_count; i++) {
        if (stat(cards[i].path, &named) == 0 && named.st_ino == opened.st_ino) {
            return &cards[i];
        }
    }
    abort();
}

/* The linker's --wrap sends the uevent socket here, where it becomes one end of a pair. */
int fake_socket(int domain, int type, int protocol) __asm__("__wrap_socket");
int fake_bind(int fd, const struct sockaddr_nl *address, socklen_t size) __asm__("__wrap_bind");

int fake_socket(int domain, int type, int protocol) {
    int ends[2];
    ck_assert(domain == AF_NETLINK && protocol == NETLINK_KOBJECT_UEVENT);
    ck_assert_int_eq(socketpair(AF_UNIX, type, 0, ends), 0);
    if (uevent_fd >= 0) {
        close(uevent_fd);
    }
    uevent_fd = ends[1];
    return ends[0];
}

int fake_bind(int fd, const struct sockaddr_nl *address, socklen_t size) {
    ck_assert(fd >= 0 && size == sizeof *address && address->nl_groups == 1);
    return 0;
}

void fake_drm_announce(const char *subsystem) {
    char message[128];
    int length = snprintf(message, sizeof message, "change@/devices/x%cSUBSYSTEM=%s%cHOTPLUG=1", 0,
                          subsystem, 0);
    ck_assert_int_eq(write(uevent_fd, message, length + 1), length + 1);
}

/* Each answer is one block, with its arrays behind it, so that a sanitizer sees any leak. */
static void *answer(int fd, size_t size) {
    fake_card_of(fd)->allocating_calls++;
    void *block = calloc(1, size + sizeof(drmModeModeInfo[FAKE_MODES]));
    if (block == NULL) {
        abort();
    }
    return block;
}

#define DEFINE_FREE(name, type)                                                                    \
    void name(type ptr) {                                                                          \
        free(ptr);                                                                                 \
    }

DEFINE_FREE(drmFreeVersion, drmVersionPtr)
DEFINE_FREE(drmModeFreeResources, drmModeResPtr)
DEFINE_FREE(drmModeFreeConnector, drmModeConnectorPtr)
DEFINE_FREE(drmModeFreeEncoder, drmModeEncoderPtr)
DEFINE_FREE(drmModeFreeCrtc, drmModeCrtcPtr)
DEFINE_FREE(drmModeFreePlaneResources, drmModePlaneResPtr)
DEFINE_FREE(drmModeFreePlane, drmModePlanePtr)
DEFINE_FREE(drmModeFreeObjectProperties, drmModeObjectPropertiesPtr)
DEFINE_FREE(drmModeFreeProperty, drmModePropertyPtr)

drmVersionPtr drmGetVersion(int fd) {
    drmVersion *version = answer(fd, sizeof *version);
    version->name = "fake";
    return version;
}

drmModeResPtr drmModeGetResources(int fd) {
    const struct fake_card *card = fake_card_of(fd);
    if (card->only_renders) {
        errno = EOPNOTSUPP;
        return NULL;
    }
    drmModeRes *resources = answer(fd, sizeof *resources);
    resources->crtcs = (uint32_t *)(resources + 1);
    resources->connectors = resources->crtcs + FAKE_CRTCS;
    for (int i = 0; i < FAKE_CRTCS; i++) {
        resources->crtcs[resources->count_crtcs++] = FAKE_CRTC_ID + i;
    }
    for (int i = 0; i < FAKE_CONNECTORS && card->connectors[i].type != 0; i++) {
        resources->connectors[resources->count_connectors++] = FAKE_CONNECTOR_ID + i;
    }
    return resources;
}

drmModeConnectorPtr drmModeGetConnectorCurrent(int fd, uint32_t connector_id) {
    int index = connector_id - FAKE_CONNECTOR_ID;
    const struct fake_connector *fake = &fake_card_of(fd)->connectors[index];
    drmModeConnector *connector = answer(fd, sizeof *connector);
    *connector = (drmModeConnector){.connector_id = connector_id,
                                    .encoder_id = fake->crtc_id != 0 ? FAKE_ENCODER_ID + index : 0,
                                    .connector_type = fake->type,
                                    .connector_type_id = 1,
                                    .connection = fake->connection,
                                    .modes = (drmModeModeInfo *)(connector + 1)};
    for (int i = 0; i < FAKE_MODES && fake->modes[i].hdisplay != 0; i++) {
        connector->modes[connector->count_modes++] = fake->modes[i];
    }
    return connector;
}

drmModeConnectorPtr drmModeGetConnector(int fd, uint32_t connectorId) {
    fake_card_of(fd)->probes++;
    return drmModeGetConnectorCurrent(fd, connectorId);
}

const char *drmModeGetConnectorTypeName(uint32_t connector_type) {
    return connector_type == DRM_MODE_CONNECTOR_HDMIA       ? "HDMI-A"
           : connector_type == DRM_MODE_CONNECTOR_Composite ? "Composite"
                                                            : NULL;
}

uint32_t drmModeConnectorGetPossibleCrtcs(int fd, const drmModeConnector *connector) {
    return fake_card_of(fd)->connectors[connector->connector_id - FAKE_CONNECTOR_ID].possible_crtcs;
}

drmModeEncoderPtr drmModeGetEncoder(int fd, uint32_t encoder_id) {
    drmModeEncoder *encoder = answer(fd, sizeof *encoder);
    encoder->crtc_id = fake_card_of(fd)->connectors[encoder_id - FAKE_ENCODER_ID].crtc_id;
    return encoder;
}

drmModeCrtcPtr drmModeGetCrtc(int fd, uint32_t crtcId) {
    const struct fake_crtc *fake = &fake_card_of(fd)->crtcs[crtcId - FAKE_CRTC_ID];
    drmModeCrtc *crtc = answer(fd, sizeof *crtc);
    *crtc = (drmModeCrtc){.crtc_id = crtcId,
                          .buffer_id = fake->fb_id,
                          .mode_valid = fake->fb_id != 0,
                          .mode = fake->mode};
    return crtc;
}

drmModePlaneResPtr drmModeGetPlaneResources(int fd) {
    drmModePlaneRes *planes = answer(fd, sizeof *planes);
    planes->planes = (uint32_t *)(planes + 1);
    planes->planes[planes->count_planes++] = FAKE_OVERLAY_ID;
    for (int i = 0; i < FAKE_CRTCS && fake_card_of(fd)->shows_all_planes; i++) {
        planes->planes[planes->count_planes++] = FAKE_PLANE_ID + i;
    }
    return planes;
}

drmModePlanePtr drmModeGetPlane(int fd, uint32_t plane_id) {
    drmModePlane *plane = answer(fd, sizeof *plane);
    plane->possible_crtcs = plane_id == FAKE_OVERLAY_ID ? 3 : 1 << (plane_id - FAKE_PLANE_ID);
    return plane;
}

static void list_property(drmModeObjectProperties *all, enum fake_property id, uint64_t value) {
    all->props[all->count_props] = id;
    all->prop_values[all->count_props++] = value;
}

drmModeObjectPropertiesPtr drmModeObjectGetProperties(int fd, uint32_t object_id,
                                                      uint32_t object_type) {
    const struct fake_card *card = fake_card_of(fd);
    drmModeObjectProperties *all = answer(fd, sizeof *all);
    all->prop_values = (uint64_t *)all + (sizeof *all + 7) / 8;
    all->props = (uint32_t *)(all->prop_values + FAKE_PROPERTY_END);
    if (object_type == DRM_MODE_OBJECT_CONNECTOR) {
        list_property(all, FAKE_ORIENTATION,
                      card->connectors[object_id - FAKE_CONNECTOR_ID].orientation);
    } else if (object_id == FAKE_OVERLAY_ID) {
        list_property(all, FAKE_TYPE, DRM_PLANE_TYPE_OVERLAY);
    } else {
        const struct fake_crtc *crtc = &card->crtcs[object_id - FAKE_PLANE_ID];
        list_property(all, FAKE_TYPE, DRM_PLANE_TYPE_PRIMARY);
        list_property(all, FAKE_ROTATION, crtc->rotation);
        list_property(all, FAKE_FILTER, crtc->filter);
        for (int id = FAKE_FB; id <= FAKE_SRC_H && card->is_atomic; id++) {
            list_property(all, id, 0);
        }
    }
    return all;
}

drmModePropertyPtr drmModeGetProperty(int fd, uint32_t propertyId) {
    static const char *const names[FAKE_PROPERTY_END][6] = {
        [FAKE_ORIENTATION] = {"panel orientation", "Normal", "Upside Down", "Left Side Up",
                              "Right Side Up"},
        [FAKE_TYPE] = {"type", "Overlay", "Primary", "Cursor"},
        [FAKE_ROTATION] = {"rotation"},
        [FAKE_FILTER] = {"SCALING_FILTER", "Default", "Nearest Neighbor"},
        [FAKE_FB] = {"FB_ID"},
        [FAKE_SRC_W] = {"SRC_W"},
        [FAKE_SRC_H] = {"SRC_H"},
    };
    drmModePropertyRes *property = answer(fd, sizeof *property);
    property->enums = (struct drm_mode_property_enum *)(property + 1);
    snprintf(property->name, sizeof property->name, "%s", names[propertyId][0]);
    for (int i = 0; names[propertyId][i + 1] != NULL; i++, property->count_enums++) {
        property->enums[i].value = i;
        snprintf(property->enums[i].name, DRM_PROP_NAME_LEN, "%s", names[propertyId][i + 1]);
    }
    return property;
}
