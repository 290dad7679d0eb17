/* The named properties of connectors and planes. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

struct drm_property {
    uint32_t id; /* 0 when the object has no such property */
    uint64_t value;
};

struct drm_property drm_property_find(int fd, uint32_t object_id, uint32_t object_type,
                                      const char *name);

/* The number behind one name of an enumerated property. False when it has no such name. */
bool drm_property_find_choice(int fd, struct drm_property property, const char *name,
                              uint64_t *value);
