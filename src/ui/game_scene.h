/* Turns a game into what the renderer takes: its sprites, marks and shadows, and its light. */
#pragma once

#include "game/appearance.h"
#include "render/scene.h"
#include "ui/view_request.h"

/* Room for the lists that a scene points at. */
struct scene_lists {
    struct game_sprite game_sprites[MAX_GAME_SPRITES];
    struct sprite sprites[MAX_GAME_SPRITES];
    struct decal marks[MAX_MARKS];
    struct floor_shadow shadows[MAX_GAME_SPRITES + MAX_MARKS];
};

/* Also brings the request's light map up to date. The scene has no gun yet. */
struct scene game_scene_make(struct scene_lists *lists, const struct view_request *request,
                             struct camera camera);
