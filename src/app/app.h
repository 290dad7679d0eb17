/* The game as a player meets it: title, menus, play and saves. But for sound, it knows no device,
 * and it is told the time, so a test can drive it just as the poll loop does. */
#pragma once

#include "app/cli/options.h"
#include "app/modes/playthrough.h"
#include "platform/input/pad/event.h"

struct app;

/* Plays `loaded` at once, and takes it even on failure; with NULL, opens the title. The options and
 * the view outlive the app. */
struct app *app_create(const struct options *options, struct loaded_level *loaded,
                       struct view *view, struct error *error);
void app_destroy(struct app *app);

/* The app is silent until this is called, and with --mute. Sound follows `display`, which is
 * read by app_advance(). */
void app_open_sound(struct app *app, const struct display_info *display);

/* It is called from inside the functions below, while one of them reads a level. */
void app_set_keep_alive(struct app *app, struct keep_alive keep_alive);

/* Ctrl+C: saves and quits, but asks first if the save fails. While it asks, or while the console
 * is away, it quits whatever happens. With a selection in the editor, it copies that instead. */
void app_interrupt(struct app *app);

/* Stores the settings, and the game unless the player has already quit. False if a game, or the
 * editor's level, has been left unsaved. */
bool app_finish(struct app *app, struct error *error);

/* Everything that went wrong without stopping play. */
void app_print_problems(const struct app *app, FILE *stream);

void app_handle_input(struct app *app, const struct user_input *event);
void app_handle_pad(struct app *app, const struct pad_event *event);

/* It lasts as long as the app, and changes when a pad is set up. */
const struct pad_database *app_pad_database(const struct app *app);

/* While the console is away, time stands still and nothing is drawn. Play then waits for the
 * first press, which also does what it always does. */
void app_set_away(struct app *app, bool is_away);
void app_advise(struct app *app, const char *advice);
void app_request_frame(struct app *app);

/* On a slow machine, `lighting = auto` means simple. */
void app_set_slow(struct app *app, bool is_slow);

/* Runs the ticks that are due. Call it after input, at the deadline (INT64_MAX for none), and
 * when the descriptor (-1 for none) is readable. */
void app_advance(struct app *app, int64_t now_ns);
int64_t app_deadline(const struct app *app);
int app_fd(const struct app *app);

bool app_wants_frame(const struct app *app);
bool app_has_quit(const struct app *app);
int app_setting(const struct app *app, enum setting setting);

/* What a frame would show now, for as long as no other function here is called. */
struct view_request app_view_request(struct app *app);
const struct profile *app_profile(const struct app *app);
const struct playthrough *app_playthrough(struct app *app); /* NULL at the title */

/* `labels` is as for view_draw(). */
void app_draw(struct app *app, const struct surface *target, struct labels *labels);
