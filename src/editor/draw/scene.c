#include "editor/draw/parts.h"

enum {
    LOOP_TICKS = 48
};

/* Every thing is shown, whatever its difficulty and whether or not it is spawned later. */
static struct sprite sprite_of(const struct editor *editor, const struct placed_thing *thing) {
    const struct camera *camera = &editor->viewpoint.camera;
    const struct thing_def *def = thing->def;
    const struct sprite_sheet *sheet = &editor->preview.textures.sheets[def->base.sheet];
    fixed x = fixed_from_int(thing->x) + FIXED_HALF, y = fixed_from_int(thing->y) + FIXED_HALF;
    fixed phase = FIXED(editor->ticks % LOOP_TICKS, LOOP_TICKS);
    if (def->role == ROLE_ENEMY) {
        angle seen_from = angle_of(camera->x - x, camera->y - y) -
                          ANGLE_DEGREES(thing->facing_degrees) + ANGLE_QUARTER_TURN / 4;
        phase = (fixed)(seen_from >> FIXED_BITS);
    }
    fixed z = world_kind_at(&editor->preview.world, thing->x, thing->y)->floor_z + def->hover;
    return (struct sprite){
        {sheet, fixed_floor(phase * sheet->columns), 0}, x, y, z, def->is_bright};
}

struct scene scene_make(struct editor *editor, const struct editor_display *display) {
    struct preview *preview = &editor->preview;
    struct rect frame = display->canvas->frame;
    struct camera camera = editor->viewpoint.camera;
    camera.fov = display->fov != 0 ? display->fov : camera_default_fov(frame.width, frame.height);
    for (int i = 0; i < preview->level->thing_count; i++) {
        editor->sprites[i] = sprite_of(editor, &preview->level->things[i]);
    }
    lightmap_update(preview->lightmap, &(struct light_request){
                                           .world = &preview->world,
                                           .x = camera.x,
                                           .y = camera.y,
                                           .ticks = editor->ticks,
                                           .brightness = display->brightness,
                                           .is_steady = display->is_steady,
                                           .is_simple = display->simple_light,
                                       });
    return (struct scene){
        .world = &preview->world,
        .textures = &preview->textures,
        .lightmap = preview->lightmap,
        .camera = camera,
        .caster = display->caster,
        .ticks = editor->ticks,
        .sprites = editor->sprites,
        .sprite_count = preview->level->thing_count,
        .is_simply_lit = display->simple_light,
    };
}
