#include "app/demo.h"

#include "game/autopilot.h"

#include <stdlib.h>

struct demo {
    struct stage *stage;
    struct stage_start start;
    struct autopilot *autopilot;
};

static bool demo_restart(struct demo *demo, struct error *error) {
    autopilot_destroy(demo->autopilot);
    demo->autopilot = NULL;
    if (stage_start(demo->stage, &demo->start, error)) {
        demo->autopilot = autopilot_create(demo->stage->game, error);
    }
    demo->start.game.seed++; /* so that one death is not played over and over */
    return demo->autopilot != NULL;
}

struct demo *demo_create(struct stage *stage, const struct stage_start *start,
                         struct error *error) {
    if (stage == NULL) {
        return NULL;
    }
    struct demo *demo = malloc(sizeof *demo);
    if (demo == NULL) {
        stage_destroy(stage);
        error_set(error, "out of memory");
        return NULL;
    }
    *demo = (struct demo){.stage = stage, .start = *start};
    if (!demo_restart(demo, error)) {
        demo_destroy(demo);
        return NULL;
    }
    return demo;
}

void demo_destroy(struct demo *demo) {
    if (demo != NULL) {
        autopilot_destroy(demo->autopilot);
        stage_destroy(demo->stage);
        free(demo);
    }
}

bool demo_advance(struct demo *demo, struct view *view, struct error *error) {
    if (demo->stage->game->outcome != OUTCOME_PLAYING) {
        return demo_restart(demo, error);
    }
    struct command command = autopilot_command(demo->autopilot);
    game_tick(demo->stage->game, &command);
    view_observe_tick(view, demo->stage->game);
    return true;
}

const struct stage *demo_stage(const struct demo *demo) {
    return demo->stage;
}

struct render_stats demo_draw(const struct demo *demo, struct view *view,
                              struct view_request request, const struct surface *target) {
    stage_show(demo->stage, &request);
    return view_draw(view, &request, target, NULL);
}
