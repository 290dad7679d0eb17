/* The level editor. It is given commands and ticks, draws frames, and writes one level file; it
 * knows no device and reads no clock. */
#pragma once

#include "editor/commands.h"
#include "game/command.h"
#include "render/renderer.h"
#include "ui/draw/canvas.h"

struct editor;

struct editor_source {
    /* A native level is edited in place, and made if there is none. Any other, and one that is
     * read-only, is left alone: the first change goes to a new file beside it. A path that ends
     * in a slash is made as a pack with one level. */
    const char *path;
    /* Or else a level that has no file, in which case `path` is only a name for its copy. */
    const char *text;
    size_t length;
    /* For that copy, and for work that cannot be saved where it belongs. May be NULL. */
    const char *spare_folder;
};

/* Where the editor is looking from. */
struct editor_pose {
    fixed x, y;
    angle heading;
};

/* What the editor cannot do by itself. */
enum editor_request {
    REQUEST_NONE,
    REQUEST_SAVE,
    REQUEST_PLAY,
    REQUEST_QUIT,
};

/* NULL on failure, as for a level with errors. */
struct editor *editor_open(const struct editor_source *source, struct error *error);
void editor_close(struct editor *editor); /* accepts NULL; saves nothing */

enum editor_focus editor_focus(const struct editor *editor);
enum editor_request editor_command(struct editor *editor, enum editor_command command);
void editor_type(struct editor *editor, int character); /* a code point */
void editor_tick(struct editor *editor, const struct command *command);

/* The next four are all that write the level's file. Call the first after each tick: it saves a few
 * seconds after a change at the latest, and takes up what another program has saved. It and the
 * next two are false, having told the user why, if saving has failed or raised a question. */
bool editor_autosave(struct editor *editor);
bool editor_save_changes(struct editor *editor);
bool editor_save(struct editor *editor); /* even a copy that is unchanged */

/* For a program that must end: saves what is unsaved, elsewhere if need be. `outcome` is empty, or
 * says where. False if work is lost. */
bool editor_rescue(struct editor *editor, struct error *outcome);

/* The level as it stands, and a path beside which the files that it names are. */
const struct level *editor_level(const struct editor *editor);
const char *editor_home_path(const struct editor *editor);

bool editor_has_changed(const struct editor *editor); /* in a way that has not been undone */
bool editor_has_selection(const struct editor *editor);

/* Somewhere that the player can stand. */
struct editor_pose editor_pose(const struct editor *editor);
void editor_go_to(struct editor *editor, struct editor_pose pose);

/* Reads the pictures and definitions again, which another program may have changed. */
void editor_refresh(struct editor *editor);

void editor_tell(struct editor *editor, const struct error *problem);

struct editor_display {
    const struct canvas *canvas;
    struct renderer *renderer;
    const struct caster *caster;
    const struct command_names *names;
    const char *notice; /* from the app; may be NULL */
    angle fov;          /* 0 suits the frame's shape */
    int brightness;     /* percent */
    bool is_steady;     /* no light flickers */
    bool simple_light;
};

/* Writes every pixel of `target`, which is the canvas's frame. */
void editor_draw(struct editor *editor, const struct editor_display *display,
                 const struct surface *target);
