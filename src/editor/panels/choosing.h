/* What the open panel does with commands and typing. */
#pragma once

#include "editor/state.h"

/* Returns a command that has been chosen from the menu, which is then closed, or EDIT_NOTHING. */
enum editor_command panel_command(struct editor *editor, enum editor_command command);
void panel_type(struct editor *editor, int character);

/* Puts a texture, thing or light on the target. */
bool brush_apply(struct editor *editor, struct brush brush);
