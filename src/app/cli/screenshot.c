#include "app/cli/screenshot.h"

#include "app/cli/headless.h"
#include "app/loading/used_files.h"
#include "app/store/files/invoker.h"
#include "base/file_draft.h"
#include "image/image_file.h"
#include "platform/display.h"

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
    return used_files_visit(loaded, is_another_file, (void *)path) ||
           error_set(error, "--screenshot would replace '%s', which the level uses", path);
}

bool screenshot_run(const struct options *options, struct loaded_level *loaded, struct view *view,
                    struct error *error) {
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
        struct view_request request = headless_request(options, &lab);
        int scale = headless_scale(options);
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
