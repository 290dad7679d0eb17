/* The space that a beam is passing through: its floor, its ceiling and their light. */
#pragma once

#include "render/patch.h"

struct room {
    struct flat_surface floor, ceiling;
    const uint32_t *samples; /* by side: its light, where that is not read from the light map */
    bool is_rooftop;         /* above a wall or roof, from where no roofed cell can be seen into */
};

static inline bool room_has_sky(const struct room *room) {
    return room->ceiling.texture == TEXTURE_SKY;
}

static inline void room_light_evenly(struct room *room) {
    room->floor.is_baked = room->ceiling.is_baked = false;
    room->floor.sample = room->samples[SIDE_FLOOR];
    room->ceiling.sample = room->samples[SIDE_CEILING];
}

/* `kind` is one of the world's. */
static inline struct room room_inside(const struct frame *frame, const struct cell_kind *kind) {
    const struct scene *scene = frame->scene;
    bool is_outdoors = cell_kind_has_sky(kind);
    struct room room = {
        .floor = {.z = kind->floor_z,
                  .scroll = {frame_scroll(frame, kind->scroll[AXIS_X]),
                             frame_scroll(frame, kind->scroll[AXIS_Y])},
                  .texture = kind->floor,
                  .is_baked = true,
                  .is_outdoors = is_outdoors},
        .ceiling = {.z = cell_kind_ceiling_z(kind),
                    .texture = kind->ceiling,
                    .is_baked = true,
                    .is_outdoors = is_outdoors},
        .samples = scene->lightmap->means[kind - scene->world->kinds],
    };
    if (scene->is_simply_lit) {
        room_light_evenly(&room);
    }
    return room;
}

/* The open air over a wall or roof. */
static inline struct room room_above(const struct frame *frame, const struct cell_kind *kind) {
    struct room room = {
        .floor = {.z = kind->roof_z, .texture = kind->side, .is_outdoors = true},
        .ceiling = {.z = SKY_Z, .texture = TEXTURE_SKY},
        .samples = frame->scene->lightmap->rooftop,
        .is_rooftop = true,
    };
    room_light_evenly(&room);
    return room;
}

/* A face as it is seen from the room. */
static inline struct face room_face(const struct room *room, struct plane plane,
                                    texture_id texture) {
    return (struct face){plane, .sample = room->samples[plane.direction], .texture = texture,
                         .is_baked = room->floor.is_baked, .is_outdoors = room_has_sky(room)};
}
