#include "play.h"

#include "app/modes/attract.h"
#include "app/store/settings.h"
#include "hall.h"
#include "ui/game_scene.h"

#include <stdio.h>
#include <stdlib.h>

struct play {
    struct renderer *renderer;
    struct view *view;
    struct view_request request;
    struct attract *attract;
    int ticks_per_frame;
    int hall_frame;
    struct scene_lists lists;
};

static void play_destroy(void *state) {
    struct play *play = state;
    attract_destroy(play->attract);
    view_destroy(play->view);
    renderer_destroy(play->renderer);
    free(play);
}

static int play_draw(void *state, const struct surface *target) {
    const struct play *play = state;
    return attract_draw(play->attract, play->view, play->request, target).sprites_drawn;
}

static bool play_start(struct play *play, struct level_source source, struct play_options options,
                       struct error *error) {
    struct settings defaults = settings_default();
    play->request = settings_view_request(&defaults, &(struct overrides){0});
    play->request.caster = options.is_fixed ? &caster_fixed : &caster_float;
    play->request.simple_light = options.simple_light;
    play->request.use_key = "F";
    play->renderer = renderer_create(int_max(options.threads, 1),
                                     options.simd != NULL ? options.simd : "auto", error);
    play->view = play->renderer != NULL ? view_create(play->renderer, error) : NULL;
    if (play->view == NULL) {
        return false;
    }
    struct level_start start = {.game.difficulty = DIFFICULTY_NORMAL, .xray = options.xray};
    play->attract = attract_create(loaded_level_open(source, error), &start, error);
    return play->attract != NULL;
}

static struct workload play_create(struct level_source source, int ticks_per_frame,
                                   struct play_options options, struct error *error) {
    struct play *play = calloc(1, sizeof *play);
    if (play == NULL) {
        error_set(error, "out of memory");
        return (struct workload){0};
    }
    play->ticks_per_frame = ticks_per_frame;
    if (!play_start(play, source, options, error)) {
        play_destroy(play);
        return (struct workload){0};
    }
    return (struct workload){.state = play,
                             .draw = play_draw,
                             .destroy = play_destroy,
                             .is_threaded = options.threads > 1,
                             .width = options.width,
                             .height = options.height};
}

/* Or the next frame would have to catch up with all the light that changed before it. */
static void skip_frame(struct play *play) {
    struct view_request request = play->request;
    loaded_level_show(attract_level(play->attract), &request);
    const struct pose *pose = &request.game->player.pose;
    game_scene_make(&play->lists, &request, (struct camera){.x = pose->x, .y = pose->y});
}

static bool advance_demo(void *state, struct error *error) {
    struct play *play = state;
    for (int tick = 0; tick < play->ticks_per_frame; tick++) {
        if (tick > 0) {
            skip_frame(play);
        }
        if (!attract_advance(play->attract, play->view, error)) {
            return false;
        }
    }
    return true;
}

struct workload play_demo(int level, int ticks_per_frame, struct play_options options,
                          struct error *error) {
    struct workload workload =
        play_create((struct level_source){.number = level}, ticks_per_frame, options, error);
    workload.advance = advance_demo;
    return workload;
}

int play_demo_length(int level, int limit, struct error *error) {
    struct play *play = play_demo(level, 1, (struct play_options){0}, error).state;
    if (play == NULL) {
        return 0;
    }
    int ticks = 0;
    bool is_going = true;
    while (is_going && ticks < limit &&
           attract_level(play->attract)->game->outcome != OUTCOME_FINISHED) {
        is_going = advance_demo(play, error);
        ticks++;
    }
    play_destroy(play);
    return is_going ? ticks : 0;
}

/* In place of the autopilot, so that every hall is seen from the same poses. */
static bool advance_round_hall(void *state, struct error *error) {
    struct play *play = state;
    struct game *game = attract_level(play->attract)->game;
    struct hall_pose pose = hall_pose(game->world.grid.width, ++play->hall_frame);
    angle heading = (angle)llround(ldexp(pose.heading / (2 * M_PI), 32)) + ANGLE_QUARTER_TURN;
    return game_place_player(game, (fixed)(pose.x * FIXED_ONE), (fixed)(pose.y * FIXED_ONE),
                             heading) ||
           error_set(error, "the walk leaves the hall");
}

static void write_hall(FILE *file, int side) {
    fprintf(file, "raybreach level 1\nname = Hall\nview = %d\n[legend]\n", HALL_SIDE);
    fputs("0 floor=tile ceiling=ceiling top=1\n@ like=0 start=east\n", file);
    for (int kind = 1; kind <= HALL_WALL_KINDS; kind++) {
        fprintf(file, "%d wall=%s\n", kind, hall_wall_texture(kind));
    }
    fputs("[map]\n", file);
    struct hall_pose start = hall_pose(side, 0);
    for (int y = 0; y < side; y++) {
        for (int x = 0; x < side; x++) {
            fputc(x == (int)start.x && y == (int)start.y ? '@' : '0' + hall_cell(side, x, y), file);
        }
        fputc('\n', file);
    }
}

/* Closes the temporary file, which is NULL if it could not be made. */
static struct workload play_file(FILE *file, int ticks_per_frame, struct play_options options,
                                 struct error *error) {
    if (file == NULL) {
        error_set(error, "cannot make a temporary file");
        return (struct workload){0};
    }
    fflush(file);
    char path[32];
    snprintf(path, sizeof path, "/proc/self/fd/%d", fileno(file));
    struct workload workload =
        play_create((struct level_source){.path = path}, ticks_per_frame, options, error);
    fclose(file);
    return workload;
}

struct workload play_text(const char *text, int ticks_per_frame, struct play_options options,
                          struct error *error) {
    FILE *file = tmpfile();
    if (file != NULL) {
        fputs(text, file);
    }
    struct workload workload = play_file(file, ticks_per_frame, options, error);
    workload.advance = advance_demo;
    return workload;
}

struct workload play_hall(int side, struct play_options options, struct error *error) {
    FILE *file = tmpfile();
    if (file != NULL) {
        write_hall(file, side);
    }
    struct workload workload = play_file(file, 0, options, error);
    workload.advance = advance_round_hall;
    return workload;
}
