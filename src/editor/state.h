/* What the editor's files share. */
#pragma once

#include "editor/editor.h"
#include "editor/file/level_file.h"
#include "editor/findings.h"
#include "editor/panels/picker.h"
#include "editor/panels/prompt.h"
#include "editor/preview.h"
#include "editor/tools/clipboard.h"
#include "editor/tools/link.h"
#include "editor/viewpoint.h"

enum panel_kind {
    PANEL_NONE,
    /* Lists. */
    PANEL_MENU,
    PANEL_SETTINGS,
    PANEL_EVENTS,
    PANEL_FINDINGS,
    PANEL_LINK,
    PANEL_CONFLICT, /* someone else has changed the file */
    /* Sheets. */
    PANEL_TEXTURES,
    PANEL_SETTING_TEXTURES,
    PANEL_THINGS,
    PANEL_LIGHTS,
    /* Prompts. */
    PANEL_ATTRIBUTES,
    PANEL_SETTING,
    PANEL_EVENT,
};

struct panel {
    enum panel_kind kind;
    const char *title, *help; /* the second may be NULL */
    struct picker picker;
    struct prompt prompt;   /* a sheet's filter too */
    enum attribute surface; /* that a texture is for */
    const char *name;       /* of the setting or event; NULL for a new event */
    struct link_choice links[MAX_LINK_CHOICES];
};

/* What was last chosen from a sheet. */
struct brush {
    enum panel_kind sheet; /* PANEL_NONE for nothing yet */
    enum attribute surface;
    const char *value;
};

enum selecting {
    SELECTING_NOTHING,
    SELECTING_CORNER, /* the other corner follows the aim */
    SELECTING_DONE,
};

struct saving {
    struct level_file file;
    struct level_file in_conflict; /* while the user is asked about it */
    char spare_folder[PATH_MAX];
    bool is_unsaved, has_failed;
    uint32_t unsaved_since, next_look; /* ticks */
};

/* The attributes in the status bar, kept so that a steady frame allocates nothing. */
struct shown_cell {
    int x, y;
    const char *contents, *structure; /* NULL after a change */
};

struct editor {
    struct draft draft;
    struct preview preview;
    struct saving saving;
    struct findings findings;
    uint32_t ticks, changed_at;

    struct viewpoint viewpoint;
    bool is_from_above;
    bool has_cursor_moved; /* since the view from above was entered */
    int zoom;
    fixed mouse_x, mouse_y; /* motion that has not moved the cursor yet */
    struct target aim;      /* in either view */
    bool is_aim_held;       /* on a surface that is being moved, until the eye moves */

    enum selecting selecting;
    struct target selection; /* by its first corner */
    struct clipboard clipboard;
    bool is_pasting; /* from a copy until another tool is used */
    bool is_linking;
    struct target link_source;
    struct brush brush;
    struct panel panel;

    struct shown_cell shown;
    struct error message;
    bool is_message_bad;
    uint32_t message_until;
    struct sprite sprites[MAX_THINGS];
};

enum {
    MIN_ZOOM = -2,
    MAX_ZOOM = 3,
};

/* The selection, or else what is aimed at. */
struct target editor_target(const struct editor *editor);

void editor_say(struct editor *editor, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

/* Ends the draft's change: shows it if `is_done`, or else takes it back and shows the error. False
 * if it is taken back. */
bool editor_end_change(struct editor *editor, bool is_done, enum texture_loading loading,
                       struct error *error);

/* Puts the cursor on a cell, or as near as it may go. In first person, goes to look at it. */
void editor_aim_at(struct editor *editor, int x, int y);

void editor_close_panel(struct editor *editor);
