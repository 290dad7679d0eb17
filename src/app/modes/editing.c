#include "app/modes/editing.h"

#include "app/input/editor_keys.h"
#include "base/file_draft.h"
#include "base/path.h"

#include <stdlib.h>

#define LEVELS_FOLDER "levels"

enum {
    PAD_DELAY_TICKS = 20,
    PAD_REPEAT_TICKS = 5,
    CTRL = 0x1f, /* what is left of a letter that is typed with it */
};

/* Whatever may take a slow machine seconds, with a large level. */
struct job {
    const struct invoker *invoker;
    struct editor *editor;
    const struct editor_source *source; /* to open, */
    enum editor_command command;        /* or else this, or else a refresh */
    enum editor_request request;
    struct error error;
};

static void *run_job(void *context) {
    struct job *job = context;
    if (!invoker_begin(job->invoker, &job->error)) {
        return NULL;
    }
    if (job->source != NULL) {
        job->editor = editor_open(job->source, &job->error);
    } else if (job->command != EDIT_NOTHING) {
        job->request = editor_command(job->editor, job->command);
    } else {
        editor_refresh(job->editor);
    }
    invoker_end(job->invoker);
    return NULL;
}

static void run(struct job *job, struct services *services) {
    job->invoker = &services->profile.storage.invoker;
    keep_alive_during(services->keep_alive, run_job, job, &job->error);
    if (job->source == NULL && job->error.text[0] != '\0') {
        editor_tell(job->editor, &job->error);
    }
}

static bool as_invoker(const struct editing *editing, const struct services *services,
                       bool (*work)(struct editor *editor)) {
    const struct invoker *invoker = &services->profile.storage.invoker;
    struct error error;
    if (!invoker_begin(invoker, &error)) {
        editor_tell(editing->editor, &error);
        return false;
    }
    bool is_done = work(editing->editor);
    invoker_end(invoker);
    return is_done;
}

bool editing_rescue(struct editing *editing, struct services *services) {
    const struct invoker *invoker = &services->profile.storage.invoker;
    struct error outcome;
    if (editing->editor == NULL) {
        return true;
    }
    bool is_safe = invoker_begin(invoker, &outcome);
    if (is_safe) {
        is_safe = editor_rescue(editing->editor, &outcome);
        invoker_end(invoker);
    }
    if (outcome.text[0] != '\0') {
        notices_keep(&services->notices, &outcome);
        editor_tell(editing->editor, &outcome);
    }
    return is_safe;
}

void editing_destroy(struct editing *editing) {
    editor_close(editing->editor);
    playthrough_destroy(&editing->parked);
    *editing = (struct editing){0};
}

static bool open_source(struct editing *editing, struct services *services,
                        struct editor_source source, struct error *error) {
    char folder[PATH_MAX], own_level[PATH_MAX + 16];
    bool has_folder =
        storage_make_folder(&services->profile.storage, FOLDER_DATA, LEVELS_FOLDER, folder, error);
    if (source.path == NULL && !has_folder) {
        return false;
    }
    if (source.path == NULL) {
        snprintf(own_level, sizeof own_level, "%s/mine.level", folder);
        source.path = own_level;
    }
    source.spare_folder = has_folder ? folder : NULL;
    if (!editing_rescue(editing, services)) {
        return error_set(error, "the level that was being edited could not be saved");
    }
    struct job job = {.source = &source};
    run(&job, services);
    if (job.editor == NULL) {
        *error = job.error;
        return false;
    }
    editing_destroy(editing);
    editing->editor = job.editor;
    editing->is_new = true;
    return true;
}

bool editing_open_file(struct editing *editing, struct services *services, const char *path,
                       struct error *error) {
    return open_source(editing, services, (struct editor_source){.path = path}, error);
}

bool editing_open_level(struct editing *editing, struct services *services,
                        const struct loaded_level *loaded, struct error *error) {
    const struct level_files *files = &loaded->files;
    const char *name = path_file_name(files->path);
    if (files->pack != NULL && files->pack->archive != NULL) {
        return error_set(error, "the level is in a zip; unzip that, and edit the folder");
    }
    if (loaded->source.path == NULL) {
        struct editor_source copy = {.path = name[0] != '\0' ? name : "copy.level",
                                     .text = loaded->level.text,
                                     .length = loaded->level.text_length};
        return open_source(editing, services, copy, error);
    }
    char *path = level_files_size(files, name) >= 0 ? level_files_locate(files, name) : NULL;
    bool is_open = path != NULL ? editing_open_file(editing, services, path, error)
                                : error_set(error, "this level's file has gone");
    free(path);
    return is_open;
}

bool editing_is_of(const struct editing *editing, const struct loaded_level *loaded) {
    return editing->editor != NULL && loaded != NULL && loaded->source.number == 0 &&
           loaded->source.path != NULL &&
           file_is_same(loaded->source.path, editor_home_path(editing->editor));
}

void editing_enter(struct editing *editing, struct services *services,
                   struct playthrough *playthrough) {
    const struct loaded_level *loaded = playthrough != NULL ? playthrough->loaded : NULL;
    editing->held_control = CONTROL_NONE;
    if (!editing->is_new) {
        run(&(struct job){.editor = editing->editor}, services);
    }
    if (loaded == NULL) {
        return;
    }
    const struct pose *pose = &loaded->game->player.pose;
    editor_go_to(editing->editor, (struct editor_pose){pose->x, pose->y, pose->heading});
    if (editing->is_new && loaded->game->outcome == OUTCOME_PLAYING) {
        editing->parked_at = editor_pose(editing->editor);
        editing->parked = playthrough_take(playthrough);
    }
}

void editing_set_away(struct editing *editing, struct services *services, bool is_away) {
    if (is_away) {
        as_invoker(editing, services, editor_save_changes);
    } else {
        run(&(struct job){.editor = editing->editor}, services);
    }
}

static enum editor_request give(struct editing *editing, struct services *services,
                                enum editor_command command) {
    struct job job = {.editor = editing->editor, .command = command};
    if (command >= EDIT_UP) {
        return editor_command(editing->editor, command); /* which changes no level */
    }
    run(&job, services);
    if (job.request == REQUEST_SAVE) {
        as_invoker(editing, services, editor_save);
        return REQUEST_NONE;
    }
    return job.request;
}

/* Ctrl with Z, Y or V does what the key does alone, and with S saves. */
static enum editor_command command_of(enum editor_focus focus, const struct user_input *event,
                                      int control) {
    int typed = event->character;
    bool has_ctrl = typed > 0 && typed <= ('z' & CTRL) && control != KEY_TAB &&
                    control != KEY_ENTER && control != KEY_BACKSPACE;
    if (!has_ctrl || focus >= FOCUS_SHEET) {
        return editor_key_command(focus, control);
    }
    return typed == ('z' & CTRL)   ? EDIT_UNDO
           : typed == ('y' & CTRL) ? EDIT_REDO
           : typed == ('v' & CTRL) ? EDIT_PASTE
           : typed == ('s' & CTRL) ? EDIT_SAVE
                                   : EDIT_NOTHING;
}

enum editor_request editing_press(struct editing *editing, struct services *services,
                                  const struct user_input *event, int control) {
    enum editor_focus focus = editor_focus(editing->editor);
    enum editor_command command = command_of(focus, event, control);
    if (focus >= FOCUS_SHEET && event->character >= ' ' && control != KEY_BACKSPACE) {
        editor_type(editing->editor, event->character);
        command = EDIT_NOTHING;
    } else if (command == EDIT_NOTHING && (focus == FOCUS_WORLD || control == CONTROL_NONE)) {
        struct bindings usual = bindings_default();
        command_builder_play(&services->commands, &usual, services_aim(services), event, control);
        return REQUEST_NONE;
    }
    bool repeats = editor_command_repeats(command);
    if (control_is_on_pad(control) && repeats) {
        editing->held_control = control;
        editing->held_ticks = 0;
    } else {
        command_builder_forget(&services->commands, control);
    }
    return command != EDIT_NOTHING && (repeats || !event->is_repeat)
               ? give(editing, services, command)
               : REQUEST_NONE;
}

static void repeat_pad(struct editing *editing, struct services *services) {
    enum editor_command command =
        editor_key_command(editor_focus(editing->editor), editing->held_control);
    if (!editor_command_repeats(command) ||
        services->commands.amounts[editing->held_control] < FIXED_HALF) {
        editing->held_control = CONTROL_NONE;
    } else if (++editing->held_ticks == PAD_DELAY_TICKS) {
        editing->held_ticks -= PAD_REPEAT_TICKS;
        give(editing, services, command);
    }
}

void editing_tick(struct editing *editing, struct services *services) {
    struct bindings usual = bindings_default();
    struct command command =
        command_builder_take_command(&services->commands, &usual, services_aim(services));
    if (services_aim(services).is_inverted && editor_focus(editing->editor) != FOCUS_WORLD) {
        command.look_by = -command.look_by; /* it moves a cursor there */
    }
    repeat_pad(editing, services);
    editor_tick(editing->editor, &command);
    as_invoker(editing, services, editor_autosave);
}

bool editing_copy_selection(struct editing *editing) {
    bool has_selection = editor_has_selection(editing->editor);
    if (has_selection) {
        editor_command(editing->editor, EDIT_COPY);
    }
    return has_selection;
}

static struct loaded_level *start_level(const struct editor *editor, struct services *services,
                                        struct error *error) {
    const struct level *level = editor_level(editor);
    struct level_source source = {
        .path = editor_home_path(editor), .text = level->text, .text_length = level->text_length};
    struct editor_pose pose = editor_pose(editor);
    struct level_start start = services->options->start;
    start.pose = (struct start_pose){true, pose.x, pose.y, pose.heading};
    struct loaded_level *loaded = slow_open(source, services->keep_alive, error);
    if (loaded != NULL && !loaded_level_start(loaded, &start, error)) {
        loaded_level_destroy(loaded);
        return NULL;
    }
    return loaded;
}

bool editing_play(struct editing *editing, struct services *services, struct playthrough *game) {
    struct editor *editor = editing->editor;
    struct error error;
    bool is_saved = as_invoker(editing, services, editor_save_changes);
    if (editor_focus(editor) == FOCUS_LIST) {
        return false; /* saving has raised a question */
    }
    struct editor_pose pose = editor_pose(editor);
    bool has_moved = pose.x != editing->parked_at.x || pose.y != editing->parked_at.y;
    if (editing->parked.loaded != NULL && is_saved && !editor_has_changed(editor) && !has_moved) {
        *game = playthrough_take(&editing->parked);
        editing_destroy(editing);
        return true;
    }
    *game = playthrough_of(start_level(editor, services, &error), ORIGIN_FILE);
    if (game->loaded == NULL) {
        editor_tell(editor, &error);
        return false;
    }
    if (editing->parked.loaded != NULL && editing->parked.mark.origin != ORIGIN_FILE) {
        notices_remark(&services->notices, "Trying out this level alone. Your game is saved");
    }
    playthrough_destroy(&editing->parked);
    editing->is_new = false;
    return true;
}

void editing_draw(const struct editing *editing, const struct services *services,
                  const struct view_request *request, const struct surface *target,
                  struct labels *labels) {
    struct canvas canvas = view_begin_canvas(services->view, request, target, labels);
    struct command_names names = editor_key_names(editor_focus(editing->editor),
                                                  command_builder_devices(&services->commands));
    struct editor_display display = {
        .canvas = &canvas,
        .renderer = view_renderer(services->view),
        .caster = request->caster,
        .names = &names,
        .notice = request->notice,
        .fov = request->fov,
        .brightness = request->brightness != 0 ? request->brightness : 100,
        .is_steady = request->flashes == FLASHES_OFF,
        .simple_light = request->simple_light,
    };
    editor_draw(editing->editor, &display, target);
}
