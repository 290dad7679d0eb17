#include "render/surfaces/mapping.h"

#include "render/surfaces/decal.h"
#include "render/surfaces/sky.h"
#include "render/surfaces/wall.h"

/* They copy their neighbour, so as not to widen the kernel's footprint. */
static void fill_unused_lanes(struct patch *patch) {
    for (int lane = 0; lane < patch->lanes.first; lane++) {
        patch->depths[lane] = patch->depths[patch->lanes.first];
        patch->laterals[lane] = patch->laterals[patch->lanes.first];
    }
    for (int lane = patch->lanes.end; lane < LANES; lane++) {
        patch->depths[lane] = patch->depths[patch->lanes.end - 1];
        patch->laterals[lane] = patch->laterals[patch->lanes.end - 1];
    }
}

static void map_list(struct patch_list *list, const struct frame *frame, int left,
                     bool is_see_through) {
    for (struct patch *patch = list->patches; patch < list->patches + list->count; patch++) {
        patch->core = window_core(&patch->window);
        if (patch->kind == PATCH_WALL) {
            fill_unused_lanes(patch);
            (patch->face.decal != NULL ? decal_map : wall_map)(patch, frame);
            patch->kind = PATCH_UPRIGHT;
        } else if (patch->kind == PATCH_FLAT && patch->flat.texture == TEXTURE_SKY) {
            sky_map(patch, frame, left + patch->bundle * LANES);
            patch->kind = PATCH_UPRIGHT;
        }
        if (patch->kind == PATCH_UPRIGHT) {
            patch->upright.is_see_through = is_see_through;
        }
    }
}

void patches_map(struct patches *patches, const struct frame *frame, int left) {
    map_list(&patches->opaque, frame, left, false);
    map_list(&patches->see_through, frame, left, true);
}
