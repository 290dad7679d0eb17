#include "textures.h"

#include "base/array.h"
#include "paint/bitmap.h"

void drawing_save(const struct drawing *drawing, const char *folder) {
    struct canvas canvas = canvas_create(TEXTURE_SIZE, TEXTURE_SIZE);
    drawing->draw(&canvas);
    canvas_light(&canvas);
    canvas_brighten(&canvas);
    bitmap_save(&canvas, folder, drawing->name);
    canvas_destroy(&canvas);
}

static void save_animation(const struct animation *animation, const char *folder) {
    struct canvas sheet = canvas_create(animation->frames * TEXTURE_SIZE, TEXTURE_SIZE);
    for (int frame = 0; frame < animation->frames; frame++) {
        struct canvas canvas = canvas_create(TEXTURE_SIZE, TEXTURE_SIZE);
        animation->draw(&canvas, (double)frame / animation->frames);
        canvas_light(&canvas);
        canvas_paste(&sheet, frame * TEXTURE_SIZE, &canvas);
        canvas_destroy(&canvas);
    }
    canvas_brighten(&sheet);
    bitmap_save(&sheet, folder, animation->name);
    canvas_destroy(&sheet);
}

void textures_save(const char *folder) {
    const struct drawing *const stills[] = {masonry_textures, metal_textures,   machine_textures,
                                            door_textures,    floor_textures,   ceiling_textures,
                                            works_textures,   polished_textures};
    const struct animation *const loops[] = {liquid_textures, console_textures, engine_textures,
                                             circuit_textures};
    for (int i = 0; i < ARRAY_LENGTH(stills); i++) {
        for (const struct drawing *drawing = stills[i]; drawing->name; drawing++) {
            drawing_save(drawing, folder);
        }
    }
    for (int i = 0; i < ARRAY_LENGTH(loops); i++) {
        for (const struct animation *animation = loops[i]; animation->name; animation++) {
            save_animation(animation, folder);
        }
    }
}
