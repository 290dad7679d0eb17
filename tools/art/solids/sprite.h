/* Turns a model into one frame of a sheet. The viewer looks along z. */
#pragma once

#include "model.h"
#include "paint/canvas.h"

struct camera {
    int width, height;     /* of the frame */
    double axis_x, axis_y; /* where in the frame the z axis is seen */
    /* For perspective from the origin: the focal length in texels, and about how far away the
     * model is. Without them the view is parallel, at `zoom` texels a unit. */
    double focal, distance;
    double zoom;
};

void sprite_draw(struct canvas *sheet, int column, int row, const struct model *model,
                 const struct camera *camera);
