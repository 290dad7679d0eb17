/* The gun in the player's hands. */
#pragma once

#include "game/appearance.h"
#include "render/scene.h"
#include "ui/draw/canvas.h"

/* Where its frame lies on a screen of this size. */
struct rect gun_area(const struct appearance *appearance, int width, int height);

struct held_picture gun_picture(const struct canvas *canvas, const struct scene *scene,
                                const struct appearance *appearance);
