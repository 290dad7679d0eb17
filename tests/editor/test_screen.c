/* Every screen, on displays of every sort. */
#include "editor/fixture.h"

#include "base/array.h"

struct screen {
    struct editor *editor;
    struct renderer *renderer;
    struct overlay *overlay;
    struct assets assets;
    struct surface frame;
    struct labels labels;
    bool is_terminal;
};

static const struct {
    int width, height;
    bool is_terminal;
} displays[] = {{80, 48, true}, {200, 120, true}, {30, 20, true}, {3, 2, true}, {320, 200, false}};

static void draw(struct screen *screen) {
    struct command_names names = {.moving = "WASD"};
    for (int i = 0; i < EDIT_COMMAND_COUNT; i++) {
        names.commands[i] = i == EDIT_MENU ? "Enter" : "K";
    }
    struct canvas canvas =
        canvas_begin(screen->overlay, screen->is_terminal ? &screen->labels : NULL, &screen->assets,
                     screen->frame.width, screen->frame.height);
    editor_draw(screen->editor,
                &(struct editor_display){&canvas, screen->renderer, &caster_fixed, &names,
                                         .brightness = 100},
                &screen->frame);
}

static void expect(struct screen *screen, enum editor_command command, const char *text) {
    editor_command(screen->editor, command);
    draw(screen);
    bool is_shown = screen->frame.width < 80 || !screen->is_terminal;
    for (int i = 0; i < screen->labels.count; i++) {
        const struct label *label = &screen->labels.items[i];
        ck_assert_int_le(label->column + (int)strlen(label->text), screen->frame.width);
        ck_assert_int_lt(label->row, screen->frame.height / LABEL_CELL_HEIGHT);
        is_shown |= strstr(label->text, text) != NULL;
    }
    ck_assert_int_lt(screen->labels.count, MAX_LABELS);
    ck_assert_msg(is_shown, "'%s' is not shown", text);
}

START_TEST(every_screen_fits_and_says_what_it_is) {
    struct error error;
    scratch_write("mine.png", "not a picture", 13);
    struct screen screen = {open_text(ROOM "3,2 thing=guard\n4,2 glow=#ff0000\n"),
                            renderer_create(1, "auto", &error), overlay_create(),
                            .is_terminal = displays[_i].is_terminal};
    ck_assert(assets_load(&screen.assets, &error));
    ck_assert(surface_create(&screen.frame, displays[_i].width, displays[_i].height, &error));
    wait_ticks(screen.editor, TICKS_PER_SECOND);
    expect(&screen, EDIT_FURTHER, "1 note");
    expect(&screen, EDIT_SWITCH_VIEW, "floor 4,1");
    expect(&screen, EDIT_SELECT, "1x1 selected");
    expect(&screen, EDIT_LINK, "Enter");
    expect(&screen, EDIT_LINK, "Teleport the player here");
    expect(&screen, EDIT_BACK, "what the trigger is to work");
    expect(&screen, EDIT_MENU, "Play from here");
    expect(&screen, EDIT_TEXTURE, "tile");
    expect(&screen, EDIT_HOME, "mine.png");
    expect(&screen, EDIT_BACK, "saved");
    expect(&screen, EDIT_THING, "Things");
    expect(&screen, EDIT_BACK, "a.level");
    expect(&screen, EDIT_ATTRIBUTES, "floor=tile top=2");
    expect(&screen, EDIT_BACK, "floor=tile top=2");
    expect(&screen, EDIT_FINDINGS, "there is no exit");
    surface_destroy(&screen.frame);
    overlay_destroy(screen.overlay);
    renderer_destroy(screen.renderer);
    editor_close(screen.editor);
}

void add_screen_tests(TCase *tests) {
    tcase_add_loop_test(tests, every_screen_fits_and_says_what_it_is, 0, ARRAY_LENGTH(displays));
}
