#include "ui/game_scene.h"

_Static_assert((int)MAX_GAME_SPRITES + MAX_MARKS <= MAX_SPRITES &&
                   (int)MAX_MARKS <= MAX_SCENE_MARKS,
               "a scene holds all that a game can list");

/* `phase` is as in struct game_sprite. */
static struct sheet_frame frame_of(const struct scene *scene, int sheet, int row, fixed phase) {
    const struct sprite_sheet *frames = &scene->textures->sheets[sheet];
    return (struct sheet_frame){frames, fixed_floor(phase * frames->columns), row};
}

static void list_sprites(struct scene *scene, struct scene_lists *lists,
                         const struct view_request *request) {
    scene->sprite_count =
        game_list_sprites(request->game, request->tick_fraction, lists->game_sprites);
    for (int i = 0; i < scene->sprite_count; i++) {
        const struct game_sprite *sprite = &lists->game_sprites[i];
        lists->sprites[i] =
            (struct sprite){frame_of(scene, sprite->sheet, sprite->row, sprite->phase), sprite->x,
                            sprite->y, sprite->z, sprite->is_glowing};
        if (sprite->shadow_radius > 0) {
            fixed floor_z =
                world_kind_at(scene->world, fixed_floor(sprite->x), fixed_floor(sprite->y))
                    ->floor_z;
            lists->shadows[scene->shadow_count++] =
                (struct floor_shadow){{sprite->x, sprite->y, floor_z}, sprite->shadow_radius};
        }
    }
}

static void list_marks(struct scene *scene, struct scene_lists *lists, const struct game *game) {
    struct game_mark marks[MAX_MARKS];
    for (int i = 0, count = game_list_marks(game, marks); i < count; i++) {
        struct sheet_frame frame = frame_of(scene, marks[i].sheet, 0, marks[i].phase);
        fixed width = frame.sheet->levels->width * FIXED_ONE / frame.sheet->texels_per_tile;
        if (marks[i].is_on_floor) {
            lists->shadows[scene->shadow_count++] = (struct floor_shadow){marks[i].at, width / 2};
        } else {
            lists->marks[scene->mark_count++] =
                (struct decal){frame, marks[i].at, marks[i].facing, width};
        }
    }
}

static void update_light(const struct view_request *request, const struct camera *camera) {
    const struct game *game = request->game;
    struct moving_light moving[MAX_MOVING_LIGHTS];
    int count = request->simple_light
                    ? 0
                    : game_list_lights(game, request->tick_fraction, request->flashes, moving);
    lightmap_update(request->lightmap,
                    &(struct light_request){
                        .world = &game->world,
                        .x = camera->x,
                        .y = camera->y,
                        .ticks = game->clock,
                        .moving = moving,
                        .moving_count = count,
                        .brightness = request->brightness != 0 ? request->brightness : 100,
                        .is_steady = request->flashes == FLASHES_OFF,
                        .is_simple = request->simple_light,
                    });
}

struct scene game_scene_make(struct scene_lists *lists, const struct view_request *request,
                             struct camera camera) {
    struct scene scene = {
        .world = &request->game->world,
        .textures = request->textures,
        .lightmap = request->lightmap,
        .camera = camera,
        .caster = request->caster,
        .ticks = request->game->clock,
        .tick_fraction = request->tick_fraction,
        .sprites = lists->sprites,
        .marks = lists->marks,
        .shadows = lists->shadows,
        .is_simply_lit = request->simple_light,
        .xray = request->xray,
    };
    list_sprites(&scene, lists, request);
    list_marks(&scene, lists, request->game);
    update_light(request, &camera);
    return scene;
}
