/* Opens each list, sheet and prompt, in place of any other. */
#pragma once

#include "editor/state.h"

void panel_open_menu(struct editor *editor);
void panel_open_settings(struct editor *editor);
void panel_open_setting(struct editor *editor, int index);
void panel_open_events(struct editor *editor);
void panel_open_event(struct editor *editor, const char *name); /* NULL for a new one */
void panel_open_findings(struct editor *editor);
void panel_open_links(struct editor *editor);
void panel_open_textures(struct editor *editor, enum attribute surface);
void panel_open_next_surface(struct editor *editor);
void panel_open_things(struct editor *editor);
void panel_open_lights(struct editor *editor);
void panel_open_attributes(struct editor *editor);
