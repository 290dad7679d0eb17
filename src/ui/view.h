/* Draws a whole frame: the world through the player's eyes and whatever lies over it. Play,
 * screenshots and the timedemo all come through here. */
#pragma once

#include "base/label.h"
#include "render/renderer.h"
#include "ui/draw/canvas.h"
#include "ui/view_request.h"

struct view;

/* The renderer outlives the view. */
struct view *view_create(struct renderer *renderer, struct error *error);
void view_destroy(struct view *view);

/* Call after each tick, so that none of the game's messages falls between two frames. */
void view_observe_tick(struct view *view, const struct game *game);

/* For drawing a frame of something other than a game. */
struct canvas view_begin_canvas(struct view *view, const struct view_request *request,
                                const struct surface *target, struct labels *labels);
struct renderer *view_renderer(const struct view *view);

/* Writes every pixel of `target` and reads none. With `labels`, text is put there for a terminal
 * instead of being drawn. Allocates only when the lab first meets a frame size. */
struct render_stats view_draw(struct view *view, const struct view_request *request,
                              const struct surface *target, struct labels *labels);
