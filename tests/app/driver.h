/* Drives an app as the poll loop would, on a made-up clock, with its files in the scratch folder.
 */
#pragma once

#include "app/app.h"
#include "app/flow/ticker.h"
#include "support/suite.h"
#include "undrawn.h"

#include <stdlib.h>
#include <string.h>

#define CONFIG_FOLDER "home/.config/raybreach/"
#define DATA_FOLDER "home/.local/share/raybreach/"

/* A corridor with its exit two steps ahead. */
#define CORRIDOR_HEAD                                                                              \
    "raybreach level 1\nname = Corridor\n[legend]\n. floor=tile\nE exit=yes\n@ start=east\n"
#define CORRIDOR CORRIDOR_HEAD "# wall=brick\n[map]\n#####\n#@.E#\n#####\n"

extern struct app *app; /* NULL between runs; a test may keep a second and swap them */
extern struct view *view;

/* Gives each test a scratch folder with an empty home in it. */
void driver_use(TCase *tests);

/* `arguments` are separated by spaces. */
void launch(const char *arguments);

/* As SIGHUP does, unless the player has quit already. Returns what was printed, which lasts until
 * the next call. */
const char *quit(void);

/* As of that call. */
bool has_lost_game(void);
const char *what_was_lost(void);

/* These fail the test if there is none. */
const struct loaded_level *playing(void);
struct game *game(void);
const struct menu *page(void);

bool has_page(void);
const char *notice(void); /* "" for none */

void send_button(int code, int value);
void tap(int code);
void wait_ticks(int ticks);
void draw_frame(void);

/* Steps down the open page to the item, with the keyboard or, after use_pad(), the pad. */
const struct menu_item *select_item(const char *label);
void choose(const char *label);
void use_pad(void);

/* Ends the game as the simulation would, and waits for the page that follows. */
void end_with(enum outcome outcome);

/* From the title, which must have no campaign to ask about. */
void begin_campaign(void);
void finish_levels(int count);

/* Of the game's whole state. walk() returns it too. */
uint32_t hash(void);
uint32_t walk(int ticks);
void assert_continues_as(uint32_t saved);

void write_text(const char *path, const char *text);
char *read_text(const char *path); /* the caller frees it */
bool exists(const char *path);
int count_files(const char *pattern);

#define assert_contains(text, part)                                                                \
    ck_assert_msg(strstr(text, part) != NULL, "no '%s' in '%s'", part, text)
