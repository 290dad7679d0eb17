#include "platform/display/drm/rotation.h"

#include "base/array.h"
#include "platform/display/drm/property.h"

int drm_rotation_of_panel(int fd, uint32_t connector_id) {
    static const char *const quarter_turns[] = {"Normal", "Right Side Up", "Upside Down",
                                                "Left Side Up"};
    struct drm_property orientation =
        drm_property_find(fd, connector_id, DRM_MODE_OBJECT_CONNECTOR, "panel orientation");
    for (int turns = 0; turns < ARRAY_LENGTH(quarter_turns); turns++) {
        uint64_t value;
        if (drm_property_find_choice(fd, orientation, quarter_turns[turns], &value) &&
            value == orientation.value) {
            return 90 * turns;
        }
    }
    return 0;
}

static bool any_panel_asks_for(int fd, int rotation) {
    drmModeRes *resources = drmModeGetResources(fd);
    bool is_found = false;
    for (int i = 0; resources != NULL && i < resources->count_connectors && !is_found; i++) {
        is_found = drm_rotation_of_panel(fd, resources->connectors[i]) == rotation;
    }
    drmModeFreeResources(resources);
    return is_found;
}

/* The console asks a plane for no quarter turns. Two reflections make a half turn. */
static int degrees_of_plane(uint64_t bits) {
    bool is_half_turn = bits & DRM_MODE_ROTATE_180;
    bool is_reflected_twice = (bits & DRM_MODE_REFLECT_MASK) == DRM_MODE_REFLECT_MASK;
    return is_half_turn != is_reflected_twice ? 180 : 0;
}

/* The console's rotation already includes the panel's. But it has one for all monitors, so a turn
 * that a built-in panel explains is not for a monitor plugged in beside it. */
int drm_rotation_choose(int fd, uint32_t connector_id, int text_rotation, uint64_t plane_rotation) {
    int console = (text_rotation + degrees_of_plane(plane_rotation)) % 360;
    bool is_users_choice = console != 0 && !any_panel_asks_for(fd, console);
    return is_users_choice ? console : drm_rotation_of_panel(fd, connector_id);
}
