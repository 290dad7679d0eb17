/* The editor's controls. Like those of the menus they are fixed, since the screen shows them all.
 */
#pragma once

#include "app/input/bindings.h"
#include "editor/commands.h"

/* EDIT_NOTHING for a control that has no command there, as those that walk and look have not. */
enum editor_command editor_key_command(enum editor_focus focus, int control);

/* Whether holding its control down gives it again and again. */
bool editor_command_repeats(enum editor_command command);

struct command_names editor_key_names(enum editor_focus focus, enum control_devices devices);
