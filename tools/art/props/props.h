/* Pick-ups, scenery and effects: one row of square frames each, in texels. */
#pragma once

#include "paint/canvas.h"
#include "solids/model.h"

struct prop {
    const char *name; /* NULL ends a list */
    /* `time` is the frame's number over their count. */
    void (*build)(struct joint root, double time);
    int size, frames;
    double origin; /* texels above the frame's bottom edge */
    double tilt;   /* degrees from above that it is seen at */
};

/* A prop too small or too flat for a model, drawn texel by texel. */
struct speck {
    const char *name; /* NULL ends a list */
    void (*draw)(struct canvas *canvas, int frame);
    int size, frames;
};

extern const struct prop pickup_props[];
extern const struct prop furniture_props[];
extern const struct prop effect_props[];
extern const struct prop light_props[];
extern const struct prop power_props[];
extern const struct prop store_props[];
extern const struct prop room_props[];
extern const struct prop works_props[];
extern const struct speck specks[];

/* A fire about 16 texels high, which loops with `time`. */
void add_flames(struct joint hearth, double time);

void prop_save(const struct prop *prop, const char *folder);

/* Draws them all into `folder`. */
void props_save(const char *folder);
