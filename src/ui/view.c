#include "ui/view.h"

#include "base/clock.h"
#include "ui/draw/text.h"
#include "ui/game_scene.h"
#include "ui/hud/automap.h"
#include "ui/hud/captions.h"
#include "ui/hud/feedback.h"
#include "ui/hud/held_gun.h"
#include "ui/hud/hud.h"
#include "ui/hud/messages.h"
#include "ui/hud/status.h"
#include "ui/lab/screen.h"
#include "ui/menu/screen.h"

#include <stdlib.h>

/* The part of the field of view that is left with the gun raised. */
#define RAISED_FOV FIXED(7, 10)

struct view {
    struct renderer *renderer;
    struct overlay *overlay;
    struct assets assets;
    struct message_log messages;
    struct caption_log captions;
    struct frame_clock clock;
    struct render_times times;
    struct lab_buffers buffers;
    struct scene_lists lists;
};

struct view *view_create(struct renderer *renderer, struct error *error) {
    struct view *view = calloc(1, sizeof *view);
    if (!view || !(view->overlay = overlay_create())) {
        free(view);
        error_set(error, "out of memory");
        return NULL;
    }
    view->renderer = renderer;
    if (!assets_load(&view->assets, error)) {
        view_destroy(view);
        return NULL;
    }
    return view;
}

void view_destroy(struct view *view) {
    if (view) {
        lab_buffers_destroy(&view->buffers);
        overlay_destroy(view->overlay);
        free(view);
    }
}

void view_observe_tick(struct view *view, const struct game *game) {
    message_log_observe(&view->messages, game->clock, &game->output);
    caption_log_observe(&view->captions, game);
}

static struct camera aim_camera(const struct view_request *request,
                                const struct appearance *appearance, struct rect picture) {
    angle fov = request->fov ? request->fov : camera_default_fov(picture.width, picture.height);
    fixed narrowing = fixed_lerp(FIXED_ONE, RAISED_FOV, appearance->raised);
    struct shake shake = game_shake(request->game, request->tick_fraction, request->shake);
    return (struct camera){
        .x = appearance->pose.x,
        .y = appearance->pose.y,
        .z = appearance->pose.z + (request->view_bob ? appearance->head_bob : 0),
        .heading = appearance->pose.heading + (angle)request->turn_ahead + (angle)shake.turn,
        .fov = (angle)(((uint64_t)fov * narrowing) >> FIXED_BITS),
        .pitch = int_clamp(appearance->pose.pitch + request->look_ahead + shake.pitch,
                           -PLAYER_MAX_PITCH, PLAYER_MAX_PITCH),
    };
}

static struct appearance appearance_of(const struct view_request *request) {
    struct appearance appearance = game_appearance(request->game, request->tick_fraction);
    appearance_set_flashes(&appearance, request->game, request->flashes);
    return appearance;
}

/* The frame less a margin, and less the top if a level's error has that. */
static struct rect usable_space(const struct canvas *canvas, const struct view_request *request,
                                struct rect *error_box) {
    int margin = canvas_space(canvas, 5);
    struct rect space =
        box_inset(canvas->frame, int_max(margin, canvas->safe.x), int_max(margin, canvas->safe.y));
    struct canvas fine = canvas_fine(canvas);
    const char *error = request->no_hud ? NULL : request->level_error;
    *error_box = box_cut_top(&space, hud_level_error_height(&fine, space.width, error));
    box_cut_top(&space, error ? margin : 0);
    return space;
}

static struct canvas hud_canvas(const struct canvas *canvas, enum hud_size size) {
    return size == HUD_SMALL   ? canvas_smaller(canvas)
           : size == HUD_LARGE ? canvas_larger(canvas)
                               : *canvas;
}

static void draw_map(const struct canvas *canvas, struct rect *space,
                     const struct view_request *request, const struct appearance *appearance) {
    unsigned features =
        automap_draw(canvas, request->game, &appearance->pose, &request->automap_view);
    status_draw(canvas, space, request->game, appearance);
    automap_draw_heading(canvas, space, request->game, &request->automap_view);
    automap_draw_footer(canvas, space, features, request->automap_help);
}

static void draw_sights(const struct canvas *canvas, const struct view_request *request,
                        const struct scene *scene, const struct appearance *appearance) {
    struct projection projection =
        projection_make(&scene->camera, canvas->frame.width, canvas->frame.height);
    crosshair_draw(canvas, &projection, appearance);
    hud_draw_prompt(canvas, request->game, request->use_key);
}

static void draw_hud(const struct view *view, const struct canvas *usual,
                     const struct view_request *request, const struct scene *scene,
                     const struct appearance *appearance) {
    const struct game *game = request->game;
    const char *reading = request->automap ? NULL : game_text_being_read(game);
    /* A terminal's text needs the room that a large HUD would take. */
    const struct canvas canvas = reading ? *usual : hud_canvas(usual, request->hud_size);
    bool shows_world = !request->automap && !reading;
    struct rect space = usable_space(usual, request, &(struct rect){0});
    if (request->automap) {
        draw_map(&canvas, &space, request, appearance);
    } else if (shows_world && game->outcome == OUTCOME_PLAYING) {
        draw_sights(&canvas, request, scene, appearance);
    }
    flashes_draw(&canvas, appearance);
    if (shows_world) {
        status_draw(&canvas, &space, game, appearance);
    }
    if (request->frame_times) {
        struct canvas fine = canvas_fine(usual);
        timing_draw_panel(&fine, &space, &view->clock, &view->times, request->caster,
                          renderer_simd_name(view->renderer));
    }
    hud_draw_countdown(&canvas, &space, game_timer_ticks(game));
    if (request->xray) {
        caption_draw(&canvas, &space, COLOUR_COOL, OPACITY_PLATE, "X-RAY");
    }
    if (shows_world) {
        hud_draw_headline(&canvas, &space, game, appearance);
    }
    message_log_draw(&canvas, &space, &view->messages, game->clock, game->world.level->speaker);
    if (reading) {
        hud_draw_reading(&canvas, space, reading, request->use_key);
    } else if (request->captions) {
        caption_log_draw(&canvas, &space, &view->captions, game);
    }
}

/* The menu, and what the player must see even over that. A notice keeps clear of the bottom
 * `footer_height` pixels. */
static void draw_foreground(const struct canvas *canvas, const struct view_request *request,
                            int footer_height) {
    struct rect error_box;
    struct rect space = usable_space(canvas, request, &error_box);
    const char *notice = request->no_hud ? NULL : request->notice;
    box_cut_bottom(&space, footer_height);
    struct rect notice_box = box_cut_bottom(&space, caption_height(canvas, space.width, notice));
    if (request->menu) {
        menu_draw(canvas, space, request->menu);
    }
    caption_draw(canvas, &notice_box, COLOUR_COOL, OPACITY_PANEL, notice);
    struct canvas fine = canvas_fine(canvas);
    hud_draw_level_error(&fine, error_box, request->level_error);
}

/* A level ends close up against the exit's wall. The way just come makes a better backdrop. */
static void look_back(struct appearance *appearance) {
    appearance->pose.heading += ANGLE_HALF_TURN;
    appearance->pose.pitch = 0;
    appearance->raised = 0;
}

static struct render_stats draw_play(struct view *view, const struct canvas *canvas,
                                     const struct view_request *request,
                                     const struct surface *target) {
    struct appearance appearance = appearance_of(request);
    if (request->menu && request->game->outcome == OUTCOME_FINISHED) {
        look_back(&appearance);
    }
    struct scene scene =
        game_scene_make(&view->lists, request, aim_camera(request, &appearance, canvas->frame));
    bool is_covered = request->menu ? !menu_stands_aside(canvas, request->menu) : request->automap;
    if (!request->no_hud && !is_covered) {
        scene.held = gun_picture(canvas, &scene, &appearance);
    }
    if (!request->no_hud && !request->menu) {
        draw_hud(view, canvas, request, &scene, &appearance);
    }
    struct canvas hud = hud_canvas(canvas, request->hud_size);
    draw_foreground(canvas, request, request->menu ? 0 : status_height(&hud));
    struct render_stats stats = renderer_draw(view->renderer, &scene, view->overlay, target);
    render_times_add(&view->times, &stats);
    return stats;
}

static struct render_stats draw_lab(struct view *view, const struct canvas *canvas,
                                    const struct view_request *request,
                                    const struct surface *target) {
    struct canvas fine = canvas_fine(canvas);
    struct lab_screen screen = {
        .canvas = &fine,
        .lab = request->lab,
        .buffers = &view->buffers,
        .renderer = view->renderer,
        .is_bare = request->no_hud,
        .frame_rate = frame_clock_rate(&view->clock),
    };
    lab_screen_lay_out(&screen);
    struct appearance appearance = appearance_of(request);
    screen.scene =
        game_scene_make(&view->lists, request, aim_camera(request, &appearance, screen.right));
    lab_screen_draw(&screen);
    if (!request->no_hud) {
        flashes_draw(canvas, &appearance);
    }
    draw_foreground(canvas, request, screen.notes.height);
    renderer_compose(view->renderer, &view->buffers.backdrop, view->overlay, target);
    return screen.stats;
}

struct canvas view_begin_canvas(struct view *view, const struct view_request *request,
                                const struct surface *target, struct labels *labels) {
    struct canvas canvas =
        canvas_begin(view->overlay, labels, &view->assets, target->width, target->height);
    canvas_allow_for_overscan(&canvas, request->overscan);
    return canvas;
}

struct renderer *view_renderer(const struct view *view) {
    return view->renderer;
}

struct render_stats view_draw(struct view *view, const struct view_request *request,
                              const struct surface *target, struct labels *labels) {
    frame_clock_start(&view->clock, clock_now_ns());
    struct canvas canvas = view_begin_canvas(view, request, target, labels);
    struct render_stats stats = {0};
    struct error error;
    if (!request->game) {
        draw_foreground(&canvas, request, 0);
        renderer_compose(view->renderer, NULL, view->overlay, target);
    } else if (!request->lab || request->lab->view == LAB_OFF || request->menu) {
        lab_buffers_destroy(&view->buffers);
        stats = draw_play(view, &canvas, request, target);
    } else if (lab_buffers_fit(&view->buffers, target->width, target->height, &error)) {
        stats = draw_lab(view, &canvas, request, target);
    } else {
        struct view_request without_lab = *request;
        without_lab.notice = error.text;
        stats = draw_play(view, &canvas, &without_lab, target);
    }
    frame_clock_stop(&view->clock, clock_now_ns());
    return stats;
}
