/* What each command does while no panel is open. */
#pragma once

#include "editor/state.h"

enum editor_wish act(struct editor *editor, enum editor_command command);
