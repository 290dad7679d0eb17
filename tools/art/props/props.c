#include "props.h"

#include "base/array.h"
#include "paint/bitmap.h"
#include "solids/sprite.h"

void prop_save(const struct prop *prop, const char *folder) {
    struct camera camera = {prop->size, prop->size, prop->size / 2.0, prop->size - prop->origin, 0,
                            0,          1};
    struct canvas sheet = canvas_create(prop->frames * prop->size, prop->size);
    for (int frame = 0; frame < prop->frames; frame++) {
        struct model model = {0};
        prop->build(joint_pitch(joint_root(&model), prop->tilt), (double)frame / prop->frames);
        sprite_draw(&sheet, frame, 0, &model, &camera);
    }
    bitmap_save(&sheet, folder, prop->name);
    canvas_destroy(&sheet);
}

static void save_speck(const struct speck *speck, const char *folder) {
    struct canvas sheet = canvas_create(speck->frames * speck->size, speck->size);
    for (int frame = 0; frame < speck->frames; frame++) {
        struct canvas canvas = canvas_create(speck->size, speck->size);
        speck->draw(&canvas, frame);
        canvas_paste(&sheet, frame * speck->size, &canvas);
        canvas_destroy(&canvas);
    }
    bitmap_save(&sheet, folder, speck->name);
    canvas_destroy(&sheet);
}

void props_save(const char *folder) {
    const struct prop *const families[] = {pickup_props, furniture_props, effect_props,
                                           light_props,  power_props,     store_props,
                                           room_props,   works_props};
    for (int i = 0; i < ARRAY_LENGTH(families); i++) {
        for (const struct prop *prop = families[i]; prop->name; prop++) {
            prop_save(prop, folder);
        }
    }
    for (const struct speck *speck = specks; speck->name; speck++) {
        save_speck(speck, folder);
    }
}
