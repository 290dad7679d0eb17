#include "driver.h"

#include "app/cli/named_file.h"
#include "game/state_hash.h"

#include "base/file.h"
#include "game/save/save.h"
#include "support/scratch.h"

#include <glob.h>
#include <sys/stat.h>
#include <unistd.h>

struct app *app;
struct view *view;

static struct options options;
static struct renderer *renderer;
static struct surface frame;
static int64_t now_ns = NS_PER_SECOND;
static bool is_on_pad, was_game_lost;
static struct error loss;

static void set_up(void) {
    struct error error;
    ck_assert_int_eq(mkdir("home", 0700), 0);
    char *home = realpath("home", NULL);
    setenv("HOME", home, true);
    free(home);
    unsetenv("XDG_CONFIG_HOME");
    unsetenv("XDG_DATA_HOME");
    setenv("XDG_DATA_DIRS", "none", true);
    unsetenv("SUDO_UID");
    unsetenv("SDL_GAMECONTROLLERCONFIG");
    unsetenv("SDL_GAMECONTROLLERCONFIG_FILE");
    setenv("XKB_DEFAULT_LAYOUT", "us", true);
    is_on_pad = false;
    undrawn_set(false);
    renderer = renderer_create(1, "auto", &error);
    view = view_create(renderer, &error);
    ck_assert(view != NULL && surface_create(&frame, 320, 240, &error));
}

static void tear_down(void) {
    if (app != NULL) {
        app_destroy(app);
        app = NULL;
    }
    surface_destroy(&frame);
    view_destroy(view);
    renderer_destroy(renderer);
}

void driver_use(TCase *tests) {
    scratch_use(tests);
    tcase_add_checked_fixture(tests, set_up, tear_down);
}

void launch(const char *arguments) {
    static char line[256];
    char *argv[16] = {"raybreach"};
    int argc = 1;
    snprintf(line, sizeof line, "%s", arguments);
    for (char *word = strtok(line, " "); word != NULL; word = strtok(NULL, " ")) {
        argv[argc++] = word;
    }
    struct error error;
    ck_assert_msg(options_parse(&options, argc, argv, &error), "%s", error.text);
    struct loaded_level *loaded = NULL;
    if (options_load_level(&options)) {
        loaded = named_file_open(options.level, &error);
        ck_assert_msg(loaded != NULL, "%s", error.text);
    }
    app = app_create(&options, loaded, view, &error);
    ck_assert_msg(app != NULL, "%s", error.text);
}

const char *quit(void) {
    static char printed[4096];
    printed[0] = '\0';
    FILE *stream = fmemopen(printed, sizeof printed, "w");
    was_game_lost = !app_finish(app, &loss);
    app_print_problems(app, stream);
    fclose(stream);
    app_destroy(app);
    app = NULL;
    return printed;
}

bool has_lost_game(void) {
    return was_game_lost;
}

const char *what_was_lost(void) {
    return was_game_lost ? loss.text : "";
}

const struct loaded_level *playing(void) {
    const struct playthrough *playthrough = app_playthrough(app);
    ck_assert_msg(playthrough != NULL, "no level is being played");
    return playthrough->loaded;
}

struct game *game(void) {
    return playing()->game;
}

const struct menu *page(void) {
    const struct menu *menu = app_view_request(app).menu;
    ck_assert_msg(menu != NULL, "no page is open");
    return menu;
}

bool has_page(void) {
    return app_view_request(app).menu != NULL;
}

const char *notice(void) {
    const char *text = app_view_request(app).notice;
    return text != NULL ? text : "";
}

void send_button(int code, int value) {
    app_handle_input(app, &(struct user_input){.kind = INPUT_BUTTON, .code = code, .value = value});
}

void tap(int code) {
    send_button(code, 1);
    send_button(code, 0);
}

void wait_ticks(int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
        now_ns += TICK_NS;
        app_advance(app, now_ns);
    }
}

void draw_frame(void) {
    app_draw(app, &frame, NULL);
}

const struct menu_item *select_item(const char *label) {
    const struct menu *menu = page();
    for (int step = 0; strcmp(menu->items[menu->selected].label, label) != 0; step++) {
        ck_assert_msg(step < menu->count, "no '%s' on the page '%s'", label, menu->title);
        tap(is_on_pad ? BTN_DPAD_DOWN : KEY_DOWN);
    }
    return &menu->items[menu->selected];
}

void choose(const char *label) {
    select_item(label);
    tap(is_on_pad ? BTN_SOUTH : KEY_ENTER);
}

void use_pad(void) {
    is_on_pad = true;
}

void end_with(enum outcome outcome) {
    game()->outcome = outcome;
    wait_ticks(2 * TICKS_PER_SECOND);
    enum menu_style tally = app_playthrough(app)->is_endless ? MENU_TOTALS : MENU_TALLY;
    ck_assert_int_eq(page()->style, outcome == OUTCOME_DEAD ? MENU_DEATH : tally);
}

void begin_campaign(void) {
    launch("");
    choose("New game");
    choose("Normal");
}

void finish_levels(int count) {
    for (int i = 0; i < count; i++) {
        end_with(OUTCOME_FINISHED);
        tap(KEY_ENTER);
    }
}

uint32_t hash(void) {
    return state_hash(game());
}

uint32_t walk(int ticks) {
    send_button(KEY_W, 1);
    wait_ticks(ticks);
    send_button(KEY_W, 0);
    return hash();
}

void assert_continues_as(uint32_t saved) {
    launch("");
    choose("Continue");
    ck_assert_uint_eq(hash(), saved);
}

void write_text(const char *path, const char *text) {
    for (const char *slash = strchr(path, '/'); slash != NULL; slash = strchr(slash + 1, '/')) {
        char *folder = strndup(path, slash - path);
        mkdir(folder, 0700);
        free(folder);
    }
    scratch_write(path, text, strlen(text));
}

char *read_text(const char *path) {
    struct file_contents contents;
    struct error error;
    ck_assert_msg(file_read(&contents, path, 1 << 20, &error) == FILE_OK, "%s", error.text);
    return contents.bytes;
}

bool exists(const char *path) {
    return access(path, F_OK) == 0;
}

int count_files(const char *pattern) {
    glob_t matches;
    int count = glob(pattern, 0, NULL, &matches) == 0 ? (int)matches.gl_pathc : 0;
    globfree(&matches);
    return count;
}
