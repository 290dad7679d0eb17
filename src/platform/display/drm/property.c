#include "platform/display/drm/property.h"

#include <string.h>
#include <xf86drmMode.h>

struct drm_property drm_property_find(int fd, uint32_t object_id, uint32_t object_type,
                                      const char *name) {
    struct drm_property found = {0};
    drmModeObjectProperties *all = drmModeObjectGetProperties(fd, object_id, object_type);
    for (uint32_t i = 0; all != NULL && i < all->count_props && found.id == 0; i++) {
        drmModePropertyRes *details = drmModeGetProperty(fd, all->props[i]);
        if (details != NULL && strcmp(details->name, name) == 0) {
            found = (struct drm_property){all->props[i], all->prop_values[i]};
        }
        drmModeFreeProperty(details);
    }
    drmModeFreeObjectProperties(all);
    return found;
}

bool drm_property_find_choice(int fd, struct drm_property property, const char *name,
                              uint64_t *value) {
    bool found = false;
    drmModePropertyRes *details = property.id != 0 ? drmModeGetProperty(fd, property.id) : NULL;
    for (int i = 0; details != NULL && i < details->count_enums; i++) {
        if (strcmp(details->enums[i].name, name) == 0) {
            *value = details->enums[i].value;
            found = true;
        }
    }
    drmModeFreeProperty(details);
    return found;
}
