/* What each command does while no panel is open. */
#pragma once

#include "editor/state.h"

enum editor_request action_run(struct editor *editor, enum editor_command command);
