/* Every screen at many sizes. The linker sends glyphs here, to be measured instead of painted. */
#include "base/array.h"
#include "fixture.h"
#include "support/suite.h"
#include "ui/draw/box.h"
#include "ui/draw/theme.h"

#include <string.h>

enum {
    MOST_GLYPHS = 4096
};

static struct rect glyphs[MOST_GLYPHS];
static int glyph_count;
static struct labels labels;

void record_glyph(struct overlay *overlay, struct rect area, const struct image *image,
                  uint32_t rgb) __asm__("__wrap_overlay_add_stencil");

void record_glyph(struct overlay *overlay, struct rect area, const struct image *image,
                  uint32_t rgb) {
    (void)overlay;
    if (area.width % image->width != 0 || area.height % image->height != 0 ||
        glyph_count == MOST_GLYPHS) {
        ck_abort_msg("glyph %d is stretched, or one too many", glyph_count);
    }
    if (rgb != COLOUR_SHADOW) {
        glyphs[glyph_count++] = area;
    }
}

static void draw(struct fixture *fixture, const struct view_request *request, struct rect size,
                 bool is_terminal) {
    struct surface frame;
    struct error error;
    ck_assert(surface_create(&frame, size.width, size.height, &error));
    glyph_count = 0;
    view_draw(fixture->view, request, &frame, is_terminal ? &labels : NULL);
    surface_destroy(&frame);
    for (int i = 0; is_terminal && i < labels.count; i++) {
        const struct label *label = &labels.items[i];
        glyphs[glyph_count++] = (struct rect){label->column, label->row * LABEL_CELL_HEIGHT,
                                              (int)strlen(label->text), LABEL_CELL_HEIGHT};
    }
}

static void check_text(struct rect frame, bool may_overlap) {
    for (int i = 0; i < glyph_count; i++) {
        struct rect glyph = glyphs[i];
        struct rect inside = box_intersect(glyph, frame);
        bool is_wrong = inside.width != glyph.width || inside.height != glyph.height;
        for (int other = 0; other < i && !may_overlap; other++) {
            is_wrong |= !box_is_empty(box_intersect(glyph, glyphs[other]));
        }
        if (is_wrong) {
            ck_abort_msg("text at %d,%d leaves a %dx%d frame, or overlaps other text", glyph.x,
                         glyph.y, frame.width, frame.height);
        }
    }
}

static bool shows(const char *text) {
    for (int i = 0; i < labels.count; i++) {
        if (strstr(labels.items[i].text, text)) {
            return true;
        }
    }
    return false;
}

static struct fixture *fixture_with_everything(void) {
    struct fixture *fixture = fixture_create(fixture_level);
    struct inventory *inventory = &fixture->game->player.inventory;
    inventory->armour = MAX_ARMOUR;
    inventory->has_key[KEY_COLOUR_BLUE] = inventory->has_key[KEY_COLOUR_YELLOW] = true;
    fixture_run(fixture, (struct command){0}, 10);
    return fixture;
}

START_TEST(text_stays_inside_the_frame_and_apart) {
    const struct rect sizes[] = {
        {0, 0, 320, 240}, {0, 0, 241, 135}, {0, 0, 240, 320}, {0, 0, 640, 480}, {0, 0, 1280, 720}};
    struct fixture *fixture = fixture_with_everything();
    struct view_request request = fixture_screen(fixture, _i);
    for (int i = 0; i < ARRAY_LENGTH(sizes); i++) {
        draw(fixture, &request, sizes[i], false);
        ck_assert_int_gt(glyph_count, 10);
        check_text(sizes[i], _i == SCREEN_BUSY && sizes[i].height < 240);
    }
    fixture_destroy(fixture);
}

START_TEST(the_hud_fits_at_each_size) {
    const struct rect size = {0, 0, 640, 480};
    struct fixture *fixture = fixture_with_everything();
    struct view_request request = fixture_screen(fixture, SCREEN_PLAY);
    int height = 0;
    for (request.hud_size = HUD_SMALL; request.hud_size <= HUD_LARGE; request.hud_size++) {
        draw(fixture, &request, size, false);
        check_text(size, false);
        ck_assert_int_gt(glyphs[0].height, height);
        height = glyphs[0].height;
    }
    fixture_destroy(fixture);
}

START_TEST(text_keeps_clear_of_overscan) {
    const struct rect sizes[] = {{0, 0, 640, 480}, {0, 0, 720, 576}, {0, 0, 1280, 720}};
    struct fixture *fixture = fixture_with_everything();
    struct view_request request = fixture_screen(fixture, _i);
    for (int i = 0; i < 2 * ARRAY_LENGTH(sizes); i++) {
        struct rect size = sizes[i / 2];
        request.overscan = i % 2 ? 10 : 4;
        draw(fixture, &request, size, false);
        ck_assert_int_gt(glyph_count, 10);
        check_text(box_inset(size, size.width * request.overscan / 100,
                             size.height * request.overscan / 100),
                   _i == SCREEN_BUSY && request.overscan == 10);
    }
    fixture_destroy(fixture);
}

START_TEST(a_terminal_shows_every_word) {
    const struct rect sizes[] = {{0, 0, 80, 48}, {0, 0, 101, 62}, {0, 0, 240, 130}};
    struct fixture *fixture = fixture_with_everything();
    struct view_request request = fixture_screen(fixture, _i);
    for (int i = 0; i < ARRAY_LENGTH(sizes); i++) {
        draw(fixture, &request, sizes[i], true);
        ck_assert_int_gt(labels.count, 2);
        ck_assert_int_lt(labels.count, MAX_LABELS);
        ck_assert_int_eq(glyph_count, labels.count);
        ck_assert(!shows(".."));
        check_text(sizes[i], false);
    }
    fixture_destroy(fixture);
}

START_TEST(the_smallest_frames_do_no_harm) {
    const int sides[] = {1, 2, 3, 7, 20, 61};
    struct fixture *fixture = fixture_with_everything();
    struct view_request request = fixture_screen(fixture, _i);
    for (int i = 0; i < 2 * 6 * 6; i++) {
        struct rect size = {0, 0, sides[i / 2 % 6], sides[i / 12]};
        draw(fixture, &request, size, i % 2);
        check_text(size, true);
    }
    fixture_destroy(fixture);
}

START_TEST(long_menus_scroll_to_the_selection) {
    struct fixture *fixture = fixture_create(fixture_level);
    struct view_request request = fixture_screen(fixture, SCREEN_CONTROLS);
    for (int i = 1; i < MENU_MAX_ITEMS; i++) {
        draw(fixture, &request, (struct rect){0, 0, 80, 48}, true);
        ck_assert(shows(fixture->menu.items[i].label));
        menu_navigate(&fixture->menu, MENU_DOWN);
    }
    fixture_destroy(fixture);
}

START_TEST(screens_give_the_right_figures) {
    static const struct {
        enum screen screen;
        const char *texts[4];
    } cases[] = {
        {SCREEN_PLAY, {"Café Hall", "Armour", "100", "Yellow"}},
        {SCREEN_BUSY, {"hall.level:14:3", "Game saved", "Health", "Pistol"}},
        {SCREEN_TALLY, {"12/14", "1:23", "Par 1:30", "New best"}},
        {SCREEN_PRECISION, {"10 fraction bits", "1/1024 tile", "12 angle bits", "4096 angles"}},
        {SCREEN_RAYS, {"x=6", "6,2", "x line at 3.500", "step east"}},
    };
    struct fixture *fixture = fixture_with_everything();
    for (int i = 0; i < ARRAY_LENGTH(cases); i++) {
        struct view_request request = fixture_screen(fixture, cases[i].screen);
        draw(fixture, &request, (struct rect){0, 0, 80, 48}, true);
        for (int text = 0; text < 4; text++) {
            ck_assert_msg(shows(cases[i].texts[text]), "no \"%s\"", cases[i].texts[text]);
        }
    }
    fixture_destroy(fixture);
}

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, text_stays_inside_the_frame_and_apart, 0, SCREEN_COUNT);
    tcase_add_test(tests, the_hud_fits_at_each_size);
    tcase_add_loop_test(tests, text_keeps_clear_of_overscan, 0, SCREEN_COUNT);
    tcase_add_loop_test(tests, a_terminal_shows_every_word, 0, SCREEN_COUNT);
    tcase_add_loop_test(tests, the_smallest_frames_do_no_harm, 0, SCREEN_COUNT);
    tcase_add_test(tests, long_menus_scroll_to_the_selection);
    tcase_add_test(tests, screens_give_the_right_figures);
}
