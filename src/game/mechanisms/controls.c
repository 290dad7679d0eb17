#include "game/mechanisms/controls.h"

#include "game/emit.h"
#include "game/mechanisms/events.h"

#define KNEE_HEIGHT FIXED(1, 8) /* for a riser that the eye looks over */
#define SCENERY_SIDEWAYS FIXED(2, 5)
#define READING_RANGE FIXED(1, 2)

enum {
    SPRING_TICKS = TICKS_PER_SECOND,
    SEARCH_SIDE = 5, /* of a square of cells that holds all within USE_REACH */
};

bool control_is_present(const struct game *game, const struct placed_control *control) {
    return control->thing < 0 || game->entities[control->thing].state == ENTITY_STILL;
}

static int find_on_face(const struct world *world, struct point3 from, angle heading) {
    struct sight_hit hit;
    if (!sight_find_hit(world, from, point_along(from, (struct aim){heading, 0}, USE_REACH),
                        &hit)) {
        return -1;
    }
    int index = level_find_control(world->level, hit.cell_x, hit.cell_y);
    const struct placed_control *control = index >= 0 ? &world->level->controls[index] : NULL;
    enum direction face = face_hit(&hit);
    return control && control->thing < 0 && (control->faces >> face & 1) != 0 ? index : -1;
}

static int find_on_scenery(const struct game *game, struct point3 eye, angle heading) {
    const struct level *level = game->world.level;
    fixed reach = USE_REACH;
    int nearest = -1;
    for (int i = 0; i < SEARCH_SIDE * SEARCH_SIDE; i++) {
        int index =
            level_find_control(level, fixed_floor(eye.x) + i % SEARCH_SIDE - SEARCH_SIDE / 2,
                               fixed_floor(eye.y) + i / SEARCH_SIDE - SEARCH_SIDE / 2);
        if (index < 0 || level->controls[index].thing < 0 ||
            !control_is_present(game, &level->controls[index])) {
            continue;
        }
        struct point3 at = entity_middle(&game->entities[level->controls[index].thing]);
        at.z += KNEE_HEIGHT;
        struct offset offset =
            offset_facing(at.x - eye.x, at.y - eye.y, angle_dx(heading), angle_dy(heading));
        if (offset.ahead > 0 && offset.ahead < reach && abs(offset.right) < SCENERY_SIDEWAYS &&
            abs(at.z - eye.z) < FIXED_ONE && sight_is_clear(&game->world, eye, at)) {
            nearest = index;
            reach = offset.ahead;
        }
    }
    return nearest;
}

int control_find(const struct game *game, struct point3 feet, fixed eye_height, angle heading) {
    struct point3 eye = {feet.x, feet.y, feet.z + eye_height};
    struct point3 knee = {feet.x, feet.y, feet.z + KNEE_HEIGHT};
    int index = find_on_scenery(game, eye, heading);
    index = index >= 0 ? index : find_on_face(&game->world, eye, heading);
    return index >= 0 ? index : find_on_face(&game->world, knee, heading);
}

bool control_can_be_pressed(const struct game *game, int index) {
    return game->world.level->controls[index].event != EVENT_NONE &&
           !game->world.switches[index].is_on;
}

void control_use(struct game *game, int index) {
    const struct placed_control *control = &game->world.level->controls[index];
    if (control_can_be_pressed(game, index)) {
        game->world.switches[index] =
            (struct switch_state){true, control->repeats ? SPRING_TICKS : 0};
        emit_cell_sound(game, SOUND_SWITCH, control->x, control->y);
        event_fire(game, control->event);
    }
    if (control->text != 0) {
        game->mechanisms.reading = index + 1;
        game->mechanisms.reading_x = game->player.pose.x;
        game->mechanisms.reading_y = game->player.pose.y;
        emit_cell_sound(game, SOUND_TERMINAL, control->x, control->y);
    }
}

void controls_tick(struct game *game) {
    struct mechanisms *mechanisms = &game->mechanisms;
    for (int i = 0; i < game->world.level->control_count; i++) {
        struct switch_state *state = &game->world.switches[i];
        if (state->ticks > 0 && --state->ticks == 0) {
            state->is_on = false;
        }
    }
    struct point3 opened_at = {mechanisms->reading_x, mechanisms->reading_y, 0};
    if (game->outcome != OUTCOME_PLAYING ||
        !point_is_within(opened_at, player_eye(&game->player), READING_RANGE)) {
        mechanisms->reading = 0;
    }
}

const char *game_text_being_read(const struct game *game) {
    const struct level *level = game->world.level;
    int reading = game->mechanisms.reading;
    return reading > 0 ? level_string(level, level->controls[reading - 1].text) : NULL;
}
