#include "app/modes/automap_control.h"

/* In tiles, at the usual zoom. */
#define PAN_PER_TICK FIXED(2, 5)
#define PAN_PER_COUNT FIXED(1, 16)

static int zoom_step(int control) {
    switch (control) {
    case KEY_EQUAL:
    case KEY_KPPLUS:
    case CONTROL_WHEEL_UP:
    case BTN_TR:
        return 1;
    case KEY_MINUS:
    case KEY_KPMINUS:
    case CONTROL_WHEEL_DOWN:
    case BTN_TL:
        return -1;
    default:
        return 0;
    }
}

bool automap_zoom(struct automap_view *map, int control, enum player_action action) {
    bool is_free = action == ACTION_UNBOUND || action == ACTION_NEXT_WEAPON ||
                   action == ACTION_PREVIOUS_WEAPON;
    if (!is_free || zoom_step(control) == 0) {
        return false;
    }
    map->zoom = int_clamp(map->zoom + zoom_step(control), -AUTOMAP_MAX_ZOOM, AUTOMAP_MAX_ZOOM);
    map->hides_briefing = true;
    return true;
}

static fixed key_push(const struct command *command, uint32_t positive, uint32_t negative) {
    return ((command->buttons & positive ? 1 : 0) - (command->buttons & negative ? 1 : 0)) *
           FIXED_ONE;
}

/* The same distance on the screen at every zoom. */
static fixed pan_distance(const struct automap_view *map, fixed push, int mouse, int per_count) {
    fixed by_push = fixed_mul(int_clamp(push, -FIXED_ONE, FIXED_ONE), PAN_PER_TICK);
    fixed by_mouse = (fixed)((int64_t)mouse * PAN_PER_COUNT / per_count);
    return (fixed)((int64_t)(by_push + by_mouse) * 100 / automap_zoom_percent(map->zoom));
}

static void pan(struct automap_view *map, const struct command *command, const struct game *game,
                struct aim_settings aim) {
    int up = aim.is_inverted ? -1 : 1; /* to undo the inversion, which is for looking */
    fixed east =
        command->strafe + command->turn + key_push(command, COMMAND_TURN_RIGHT, COMMAND_TURN_LEFT);
    fixed north = command->forward + up * command->look;
    fixed dx = pan_distance(map, east, command->turn_by, TURN_PER_COUNT);
    fixed dy = -pan_distance(map, north, up * command->look_by, LOOK_PER_COUNT);
    if (dx == 0 && dy == 0) {
        return;
    }
    if (!map->is_panned) {
        map->x = game->player.pose.x;
        map->y = game->player.pose.y;
    }
    map->x = int_clamp(map->x + dx, 0, fixed_from_int(game->world.grid.width));
    map->y = int_clamp(map->y + dy, 0, fixed_from_int(game->world.grid.height));
    map->is_panned = map->hides_briefing = true;
}

void automap_steer(struct automap_view *map, struct command *command, const struct game *game,
                   struct aim_settings aim) {
    map->is_held = (command->buttons & COMMAND_RAISE) != 0;
    if (map->is_held) {
        pan(map, command, game, aim);
        *command = (struct command){.buttons = command->buttons & COMMAND_CROUCH};
    } else if (command->forward != 0 || command->strafe != 0) {
        map->is_panned = false;
    }
}

struct automap_help automap_help(const struct automap_view *map, const struct services *services) {
    const struct command_builder *commands = &services->commands;
    const char *zoom = commands->is_pad_latest ? "Bumpers" : "- + or wheel";
    struct control_name raise = services_control_name(services, ACTION_RAISE);
    struct automap_help help;
    if (commands->is_toggled[ACTION_RAISE]) {
        snprintf(help.text, sizeof help.text, "%s: zoom   Move: pan   %s: stop panning", zoom,
                 raise.text);
    } else if (map->is_panned && !map->is_held) {
        snprintf(help.text, sizeof help.text, "%s: zoom   Walk: back to you", zoom);
    } else {
        snprintf(help.text, sizeof help.text, "%s: zoom   Hold %s and move: pan", zoom, raise.text);
    }
    return help;
}
