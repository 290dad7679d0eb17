#include "app/cli/headless.h"

#include "app/modes/attract.h"
#include "app/store/files/invoker.h"
#include "base/clock.h"
#include "base/file_draft.h"
#include "image/image_file.h"
#include "platform/display.h"

#include <stdlib.h>

static struct view_request request_from(const struct options *options, struct lab *lab) {
    struct settings defaults = settings_default();
    struct view_request request = settings_view_request(&defaults, &options->overrides);
    *lab = (struct lab){.view = options->lab};
    request.lab = lab;
    request.no_hud = options->no_hud;
    request.use_key = "F";
    return request;
}

static int scale_from(const struct options *options) {
    return int_max(options->overrides.values[SETTING_SCALE], 1);
}

/* From the picture's own top left corner; backwards, so that no pixel is lost before it is used. */
static void enlarge(const struct surface *picture, int scale) {
    for (int y = picture->height - 1; y >= 0 && scale > 1; y--) {
        for (int x = picture->width - 1; x >= 0; x--) {
            surface_row(picture, y)[x] = surface_row(picture, y / scale)[x / scale];
        }
    }
}

/* Under sudo the file is the invoker's, unless it goes where only root has a say. */
static bool save_picture(const struct surface *picture, const char *path, struct error *error) {
    struct invoker invoker;
    invoker_find(&invoker);
    if (path_belongs_to_root(path)) {
        return image_file_save_png(picture, path, error);
    }
    bool is_saved = invoker_begin(&invoker, error) && image_file_save_png(picture, path, error);
    invoker_end(&invoker);
    return is_saved;
}

static bool is_another_file(void *context, const char *path) {
    return !file_is_same(context, path);
}

static bool check_not_a_texture(const char *path, const struct loaded_level *loaded,
                                struct error *error) {
    return loaded_level_visit_files(loaded, is_another_file, (void *)path) ||
           error_set(error, "--screenshot would replace '%s', which the level uses", path);
}

bool headless_screenshot(const struct options *options, struct loaded_level *loaded,
                         struct view *view, struct error *error) {
    struct surface picture = {0};
    bool is_done = check_not_a_texture(options->screenshot_path, loaded, error) &&
                   loaded_level_begin(loaded, &options->start, error) &&
                   surface_create(&picture, options->width, options->height, error);
    if (is_done) {
        for (int tick = 0; tick < options->screenshot_ticks; tick++) {
            game_tick(loaded->game, &(struct command){0});
            view_observe_tick(view, loaded->game);
        }
        struct lab lab;
        struct view_request request = request_from(options, &lab);
        int scale = scale_from(options);
        struct surface frame =
            surface_part(&picture, (struct rect){0, 0, side_at_scale(picture.width, scale),
                                                 side_at_scale(picture.height, scale)});
        loaded_level_show(loaded, &request);
        view_draw(view, &request, &frame, NULL);
        enlarge(&picture, scale);
        is_done = save_picture(&picture, options->screenshot_path, error);
    }
    surface_destroy(&picture);
    loaded_level_destroy(loaded);
    return is_done;
}

static int compare_times(const void *first, const void *second) {
    int64_t a = *(const int64_t *)first;
    int64_t b = *(const int64_t *)second;
    return (a > b) - (a < b);
}

static bool time_frames(struct attract *attract, struct view *view, struct view_request request,
                        const struct surface frames[2], struct error *error) {
    int64_t times_ns[TIMEDEMO_FRAMES];
    int sprites = 0;
    for (int i = 0; i < TIMEDEMO_FRAMES; i++) {
        if (!attract_advance(attract, view, error)) {
            return false;
        }
        int64_t start_ns = clock_now_ns();
        sprites += attract_draw(attract, view, request, &frames[i % 2]).sprites_drawn;
        times_ns[i] = clock_now_ns() - start_ns;
    }
    qsort(times_ns, TIMEDEMO_FRAMES, sizeof *times_ns, compare_times);
    int64_t median_ns = times_ns[TIMEDEMO_FRAMES / 2];
    int64_t p99_ns = times_ns[TIMEDEMO_FRAMES * 99 / 100];
    printf("size=%dx%d mean_sprites=%.1f\n", frames->width, frames->height,
           (double)sprites / TIMEDEMO_FRAMES);
    printf("frames=%d median_ms=%.3f p99_ms=%.3f\n", TIMEDEMO_FRAMES, (double)median_ns / NS_PER_MS,
           (double)p99_ns / NS_PER_MS);
    return true;
}

bool headless_timedemo(const struct options *options, struct loaded_level *loaded,
                       struct view *view, struct error *error) {
    int width = side_at_scale(options->width, scale_from(options));
    int height = side_at_scale(options->height, scale_from(options));
    struct surface frames[2] = {0};
    struct lab lab;
    struct attract *attract = attract_create(loaded, &options->start, error);
    bool is_done = attract != NULL && surface_create(&frames[0], width, height, error) &&
                   surface_create(&frames[1], width, height, error) &&
                   time_frames(attract, view, request_from(options, &lab), frames, error);
    surface_destroy(&frames[0]);
    surface_destroy(&frames[1]);
    attract_destroy(attract);
    return is_done;
}
