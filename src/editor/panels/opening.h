/* Opens each list, sheet and prompt, in place of any other. */
#pragma once

#include "editor/state.h"

void open_menu(struct editor *editor);
void open_settings(struct editor *editor);
void open_setting(struct editor *editor, int index);
void open_events(struct editor *editor);
void open_event(struct editor *editor, const char *name); /* NULL for a new one */
void open_findings(struct editor *editor);
void open_links(struct editor *editor);
void open_textures(struct editor *editor, enum attribute surface);
void open_next_surface(struct editor *editor);
void open_things(struct editor *editor);
void open_lights(struct editor *editor);
void open_attributes(struct editor *editor);
