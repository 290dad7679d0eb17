#include "fixture.h"

#include "image/builtin.h"
#include <check.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const char fixture_level[] = "raybreach level 1\n"
                             "name = Caf\xc3\xa9 Hall\n"
                             "briefing = Find the red key, then get through the door at the far "
                             "end before the guard turns round.\n"
                             "[legend]\n"
                             "# wall=brick\n"
                             ". floor=tile ceiling=ceiling\n"
                             "s floor=plate ceiling=ceiling z=0.25\n"
                             "R door=yes key=red\n"
                             "k thing=key-red\n"
                             "g thing=guard facing=east\n"
                             "E exit=yes\n"
                             "@ start=east\n"
                             "[map]\n"
                             "############\n"
                             "#...k...g###\n"
                             "#.@..s...RE#\n"
                             "#......#.###\n"
                             "############\n";

struct fixture *fixture_create(const char *level_text) {
    return fixture_create_with_defs("", level_text);
}

struct fixture *fixture_create_with_defs(const char *defs_text, const char *level_text) {
    struct fixture *fixture = calloc(1, sizeof *fixture);
    ck_assert_ptr_nonnull(fixture);
    struct report report = {0};
    struct error error = {""};
    struct defs *defs = defs_create(&report);
    if (!defs || !defs_read(defs, defs_text, &report) ||
        !level_parse_with_defs(&fixture->level, defs, level_text, strlen(level_text), &report) ||
        !texture_set_load(&fixture->textures, &fixture->level,
                          &(struct level_files){.path = "level"}, &report)) {
        report_to_error(&report, "level", &error);
        ck_abort_msg("%s", error.text);
    }
    report_destroy(&report);
    fixture->game = game_create(&fixture->level,
                                &(struct game_options){.difficulty = DIFFICULTY_NORMAL}, &error);
    fixture->lightmap = lightmap_create(&fixture->level, &error);
    fixture->renderer = renderer_create(1, "auto", &error);
    fixture->view = view_create(fixture->renderer, &error);
    ck_assert_msg(fixture->game && fixture->lightmap && fixture->renderer && fixture->view, "%s",
                  error.text);
    return fixture;
}

void fixture_destroy(struct fixture *fixture) {
    view_destroy(fixture->view);
    renderer_destroy(fixture->renderer);
    game_destroy(fixture->game);
    lightmap_destroy(fixture->lightmap);
    texture_set_destroy(&fixture->textures);
    level_destroy(&fixture->level);
    free(fixture);
}

void fixture_run(struct fixture *fixture, struct command command, int ticks) {
    for (int i = 0; i < ticks; i++) {
        game_tick(fixture->game, &command);
        view_observe_tick(fixture->view, fixture->game);
    }
}

struct view_request fixture_request(struct fixture *fixture) {
    fixture->lab.view = LAB_OFF;
    return (struct view_request){.game = fixture->game,
                                 .textures = &fixture->textures,
                                 .lightmap = fixture->lightmap,
                                 .caster = &caster_fixed,
                                 .tick_fraction = FIXED_ONE,
                                 .view_bob = true,
                                 .lab = &fixture->lab,
                                 .use_key = "F"};
}

struct surface fixture_draw(struct fixture *fixture, const struct view_request *request, int width,
                            int height) {
    struct surface frame;
    struct error error;
    ck_assert(surface_create(&frame, width, height, &error));
    view_draw(fixture->view, request, &frame, NULL);
    return frame;
}

static void add_options(struct menu *menu) {
    static const char *const casters[] = {"Floating point", "Fixed point"};
    struct menu_item *item = menu_add(menu, MENU_CHOICE, "Caster");
    item->choices = casters;
    item->maximum = 1;
    item->hint = "The arithmetic that follows the rays. Both draw the same picture, very nearly.";
    for (int i = 0; i < 3; i++) {
        item = menu_add(menu, MENU_SLIDER, "Effects volume");
        item->maximum = 100;
        item->value = 50 * i;
    }
    menu_add(menu, MENU_ACTION, "Forget best times")->is_disabled = true;
}

static void add_controls(struct menu *menu) {
    for (int i = 0; i < MENU_MAX_ITEMS; i++) {
        struct menu_item *item = menu_add(menu, i == 0 ? MENU_HEADING : MENU_BINDING, "");
        snprintf(item->label, MENU_TEXT_BYTES, "Raise the gun %d", i);
        snprintf(item->details[0], MENU_TEXT_BYTES, "E, right button");
        snprintf(item->details[1], MENU_TEXT_BYTES, "left trigger");
    }
}

static void add_actions(struct menu *menu, int count) {
    static const char *const labels[] = {"Continue", "New game", "Level select", "Load",
                                         "Options",  "Help",     "Quit"};
    for (int i = 0; i < count; i++) {
        menu_add(menu, MENU_ACTION, labels[i]);
    }
}

static void build_menu(struct menu *menu, enum screen screen) {
    static const struct {
        const char *title;
        enum menu_style style;
        int actions;
    } pages[SCREEN_COUNT] = {
        [SCREEN_TITLE] = {"", MENU_TITLE, 7},
        [SCREEN_OPTIONS] = {"Options", MENU_PANEL, 0},
        [SCREEN_CONTROLS] = {"Controls", MENU_PANEL, 0},
        [SCREEN_TALLY] = {"Gatehouse", MENU_TALLY, 3},
        [SCREEN_DEATH] = {"You died", MENU_DEATH, 4},
        [SCREEN_ENDING] = {"", MENU_ENDING, 1},
        [SCREEN_TOTALS] = {"Breach complete", MENU_TOTALS, 1},
    };
    menu_begin(menu, pages[screen].style, pages[screen].title);
    menu->picture = builtin_image_find("ui", screen == SCREEN_TITLE ? "logo" : "ending");
    menu->small_picture = builtin_image_find("ui", "logo-small");
    add_actions(menu, pages[screen].actions);
    if (screen == SCREEN_OPTIONS) {
        add_options(menu);
    } else if (screen == SCREEN_CONTROLS) {
        add_controls(menu);
    } else if (screen >= SCREEN_ENDING) {
        menu->text = "The fans run down, and the guards stand where their last order left them.";
    }
    menu->tally = (struct menu_tally){12, 14, 2, 2, 83, 90, 83, 61, .is_new_best = true};
    menu->footer = "Enter: choose   Esc: back";
    menu_select(menu, 0);
}

struct view_request fixture_screen(struct fixture *fixture, enum screen screen) {
    struct view_request request = fixture_request(fixture);
    if (screen >= SCREEN_TITLE) {
        build_menu(&fixture->menu, screen);
        request.menu = &fixture->menu;
    } else if (screen >= SCREEN_COMPARE) {
        fixture->lab.view = LAB_COMPARE + (screen - SCREEN_COMPARE);
    } else if (screen == SCREEN_BUSY) {
        request.xray = request.frame_times = true;
        request.notice = "Game saved";
        request.level_error = "hall.level:14:3: unknown glyph 'q'; add it to the legend";
    }
    request.automap = screen == SCREEN_AUTOMAP;
    request.automap_help = "- + or wheel: zoom   Hold E and move: pan";
    return request;
}

int count_colour(const struct surface *surface, uint32_t rgb) {
    int count = 0;
    for (int y = 0; y < surface->height; y++) {
        for (int x = 0; x < surface->width; x++) {
            count += surface_row(surface, y)[x] == rgb;
        }
    }
    return count;
}
