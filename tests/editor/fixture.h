/* What the editor's tests share. Each runs in an empty folder of its own. */
#pragma once

#include "editor/state.h"
#include "support/scratch.h"

#define ROOM_HEAD "raybreach level 1\n[legend]\n# wall=brick\n. floor=tile top=2\n"
#define ROOM_MAP "[map]\n#######\n#.....#\n#.....#\n#.....#\n#######\n"
#define ROOM ROOM_HEAD ROOM_MAP "[places]\n1,1 start=east\n"

/* Writes the text to "a.level" and opens that, seen from above. */
struct editor *open_text(const char *text);
struct editor *open_path(const char *path);

/* Moves the cursor to a cell, and gives a command there. */
void do_at(struct editor *editor, int x, int y, enum editor_command command);
void type_text(struct editor *editor, const char *text);

/* Lets time pass as the app does, and waits for the check. */
void wait_ticks(struct editor *editor, int ticks);

/* These last as long as the editor. */
const char *text_of(struct editor *editor);
const char *cell_text(struct editor *editor, int x, int y);

void add_file_tests(TCase *tests);
void add_random_edit_tests(TCase *tests);
void add_screen_tests(TCase *tests);
void add_text_tests(TCase *tests);
void add_tool_tests(TCase *tests);
