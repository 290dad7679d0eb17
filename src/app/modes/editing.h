/* The editor, as the app holds it. It stays open while its level is tried out, so that nothing is
 * lost that could be undone. Files are read and written with the invoker's rights. */
#pragma once

#include "app/modes/playthrough.h"
#include "editor/editor.h"

/* All zero has no editor. */
struct editing {
    struct editor *editor;
    bool is_new; /* nothing has been played since it was opened */
    /* The game that it was opened from, which goes on if nothing is changed or moved. */
    struct playthrough parked;
    struct editor_pose parked_at;
    int held_control, held_ticks; /* a pad sends no repeats of its own */
};

/* Opens a level file, or makes one; NULL is one in the player's own folder. On failure any editor
 * that was open still is. */
bool editing_open_file(struct editing *editing, struct services *services, const char *path,
                       struct error *error);

/* The same for a level that has been loaded. One that is in no file is edited as a copy. */
bool editing_open_level(struct editing *editing, struct services *services,
                        const struct loaded_level *loaded, struct error *error);

bool editing_is_of(const struct editing *editing, const struct loaded_level *loaded);

/* Comes to the editor from a game, at the player's place. It may take the playthrough. */
void editing_enter(struct editing *editing, struct services *services,
                   struct playthrough *playthrough);

/* Pictures may have been changed while the console was away; and work is saved as it goes away. */
void editing_set_away(struct editing *editing, struct services *services, bool is_away);

/* `control` is as command_builder_track() gave it. Saving is dealt with here, and never requested.
 */
enum editor_request editing_press(struct editing *editing, struct services *services,
                                  const struct user_input *event, int control);
void editing_tick(struct editing *editing, struct services *services);

/* Ctrl+C with a selection copies it, and is false if there is none. */
bool editing_copy_selection(struct editing *editing);

/* The game to play from where the editor is. False if the editor has had to say why not. */
bool editing_play(struct editing *editing, struct services *services, struct playthrough *game);

/* Saves, somewhere. False, with the problem kept and shown, if the work would be lost. */
bool editing_rescue(struct editing *editing, struct services *services);

void editing_draw(const struct editing *editing, const struct services *services,
                  const struct view_request *request, const struct surface *target,
                  struct labels *labels);
void editing_destroy(struct editing *editing);
