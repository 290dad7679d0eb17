/* Properties that every run of edits must have. EDITOR_SEEDS in the environment tries more. */
#include "editor/fixture.h"

#include "base/array.h"
#include "base/hash.h"
#include "base/random.h"
#include "base/text_buffer.h"
#include "level/campaign.h"
#include "world/light/layout.h"

#include <stdlib.h>

/* A little of all that the format allows. */
static const char awkward[] =
    "raybreach level 1\nsky = dusk\n[events]\ngate = open gate, floor pit -1, light pit 0\n"
    "[map]\n\n   #######\n####,,,,,#\n#@.gD,*,k#\n; a comment\n#.o.#,,1E#\n#S%=#,,,,\n#...#####\n"
    "\n  ##\n\n[things]\n.\n.\n..o\n.  g  o\n.\n. g\n\n.\n"
    "[places]\n4,2 tag=gate\n0,2 switch=gate\n5,3..6,4 tag=pit glow=#804000\n1,5 like=, z=-1\n"
    "[legend]\n# wall=brick top=2\n. floor=tile top=1.5 light=20\n, floor=grass ceiling=sky\n"
    "* like=, ceiling=lamp top=2\n1 like=, z=0.25 light=70\nD door=yes\n= grate=yes\nS secret=yes\n"
    "% cracked=yes\n@ start=east\ng thing=guard\no thing=barrel\nk thing=key-red\nE exit=yes";

static int seed_count(void) {
    const char *count = getenv("EDITOR_SEEDS");
    return count != NULL ? (int)strtol(count, NULL, 10) : 3;
}

/* The first campaign level has almost no glyph to spare. */
static struct editor *open_sample(int seed) {
    static const char *const endings[] = {"\n", "\r\n", " \r"};
    const char *text =
        seed % 3 == 2 ? campaign_levels[seed / 3 % campaign_level_count].text : awkward;
    struct text_buffer buffer;
    ck_assert(text_buffer_open(&buffer));
    fputs(seed % 2 ? "\xef\xbb\xbf" : "", buffer.stream);
    for (; *text != '\0'; text++) {
        fputs(*text == '\n' ? endings[(seed + seed / 3) % 3] : (char[]){*text, 0}, buffer.stream);
    }
    ck_assert(text_buffer_close(&buffer));
    struct editor *editor = open_text(buffer.text);
    free(buffer.text);
    return editor;
}

static int edit_count(int seed) {
    return seed % 3 == 2 ? 8 : 60;
}

static struct cell_change random_cell(struct editor *editor, struct random *random) {
    const struct grid *grid = &editor_level(editor)->grid;
    int x = random_between(random, -1, grid->width), y = random_between(random, -1, grid->height);
    return (struct cell_change){x, y, draft_cell(&editor->draft, x, y)};
}

static struct cell_change random_change(struct editor *editor, struct random *random) {
    static const struct {
        enum attribute attribute;
        const char *value;
    } tweaks[] = {{ATTRIBUTE_Z, "-0.5"},        {ATTRIBUTE_TOP, "7"},   {ATTRIBUTE_ROOF, "9"},
                  {ATTRIBUTE_CEILING, "sky"},   {ATTRIBUTE_TAG, "new"}, {ATTRIBUTE_LIGHT, "33"},
                  {ATTRIBUTE_GLOW, "#102030"},  {ATTRIBUTE_TAG, NULL},  {ATTRIBUTE_THING, NULL},
                  {ATTRIBUTE_THING, "brazier"}, {ATTRIBUTE_EXIT, "yes"}};
    struct cell_change change = random_cell(editor, random);
    if (random_between(random, 0, 1) == 0) {
        change.description = random_cell(editor, random).description;
    }
    int tweak = random_between(random, 0, ARRAY_LENGTH(tweaks) - 1);
    if (description_shape(&change.description) == CELL_OPEN) {
        change.description.values[tweaks[tweak].attribute] = tweaks[tweak].value;
    }
    description_tidy(&change.description, &editor->draft.strings);
    return change;
}

START_TEST(a_cell_becomes_what_was_asked_and_no_other_changes) {
    struct editor *editor = open_sample(_i);
    struct draft *draft = &editor->draft;
    struct random random = {_i};
    int written = 0;
    for (int edit = 0; edit < edit_count(_i); edit++) {
        const struct grid *grid = &draft_level(draft)->grid;
        struct rect area = {-1, -1, grid->width + 2, grid->height + 2};
        struct description *wanted = calloc((size_t)area.width * area.height, sizeof *wanted);
        for (int i = 0; i < area_size(area); i++) {
            wanted[i] = draft_cell(draft, area_x(area, i), area_y(area, i));
        }
        struct cell_change change = random_change(editor, &random);
        wanted[(change.y + 1) * area.width + change.x + 1] = change.description;
        *draft_stage(draft, change.x, change.y) = change.description;
        struct error error;
        bool is_written = draft_write_cells(draft, &error);
        for (int i = 0; is_written && i < area_size(area); i++) {
            int x = area_x(area, i) + draft->shift.x, y = area_y(area, i) + draft->shift.y;
            struct description is = draft_cell(draft, x, y);
            if (!description_equals(&is, &wanted[i])) {
                ck_abort_msg("edit %d at %d,%d: %d,%d is '%s', not '%s'", edit, change.x, change.y,
                             x, y, cell_text(editor, x, y),
                             description_text(&wanted[i], &draft->strings));
            }
        }
        written += is_written;
        (is_written ? draft_commit : draft_abandon)(draft);
        free(wanted);
    }
    ck_assert_int_gt(written, edit_count(_i) / 2);
    editor_close(editor);
}

/* Adds up a hash of each tag with its place, so their order does not matter. */
static uint32_t hash_tags(const struct level *level) {
    uint32_t sum = 0;
    for (int i = 0; i < level->grid.width * level->grid.height; i++) {
        tag_id tag = level_kind_at(level, i % level->grid.width, i / level->grid.width)->tag;
        sum += hash_add_bytes(i, level->tags[tag].text, strlen(level->tags[tag].text));
    }
    for (int i = 0; i < level->thing_count; i++) {
        const struct placed_thing *thing = &level->things[i];
        const char *tag = level->tags[thing->tag].text;
        sum += hash_add_bytes(thing->y * MAX_MAP_SIDE + thing->x, tag, strlen(tag));
    }
    return sum;
}

START_TEST(rewriting_a_whole_level_keeps_its_tags_and_actions) {
    struct editor *editor = open_text(campaign_levels[_i].text);
    const struct level *level = editor_level(editor);
    uint32_t tags = hash_tags(level);
    int action_count = level->action_count;
    do_at(editor, 0, 0, EDIT_SELECT);
    do_at(editor, level->grid.width - 1, level->grid.height - 1, EDIT_DARKEN);
    ck_assert_msg(editor_has_changed(editor), "%s", editor->message.text);
    ck_assert_uint_eq(hash_tags(editor_level(editor)), tags);
    ck_assert_int_eq(editor_level(editor)->action_count, action_count);
    editor_close(editor);
}

static void use_random_tool(struct editor *editor, struct random *random) {
    struct cell_change cell = random_cell(editor, random);
    if (random_between(random, 0, 3) == 0) {
        do_at(editor, cell.x - random_between(random, 0, 2), cell.y + random_between(random, 0, 2),
              EDIT_SELECT);
    }
    do_at(editor, cell.x, cell.y, random_between(random, EDIT_WALL, EDIT_ERASE));
    if (editor->panel.kind != PANEL_NONE) {
        editor->panel.picker.chosen =
            random_between(random, 0, editor->panel.picker.shown_count - 1);
        editor_command(editor, EDIT_CHOOSE);
        editor_close_panel(editor);
    }
    editor->selecting = SELECTING_NOTHING;
}

static void assert_lit_as_if_afresh(struct editor *editor) {
    struct error error;
    const struct lightmap *kept = editor->preview.lightmap;
    struct lightmap *fresh = lightmap_create(editor_level(editor), &error);
    ck_assert_int_eq(kept->sample_count, fresh->sample_count);
    ck_assert(memcmp(kept->samples, fresh->samples, kept->sample_count * sizeof *kept->samples) ==
              0);
    lightmap_destroy(fresh);
}

START_TEST(undoing_everything_gives_back_the_same_bytes_and_the_same_light) {
    struct editor *editor = open_sample(_i);
    const struct document *document = &editor->draft.document;
    const char *first = text_of(editor);
    struct random random = {_i + 1000};
    for (int edit = 0; document->done_count < edit_count(_i) / 2; edit++) {
        use_random_tool(editor, &random);
        if (_i % 3 != 2 && edit % 4 == 0) {
            assert_lit_as_if_afresh(editor);
        }
    }
    assert_lit_as_if_afresh(editor);
    const char *last = text_of(editor);
    while (document->done_count > 0) {
        editor_command(editor, EDIT_UNDO);
    }
    ck_assert(editor_save(editor));
    struct file_contents saved;
    ck_assert(file_read(&saved, "a.level", MAX_LEVEL_FILE_BYTES, &(struct error){0}) == FILE_OK);
    ck_assert(saved.size == strlen(first) && memcmp(saved.bytes, first, saved.size) == 0);
    free(saved.bytes);
    while (document->done_count < document->step_count) {
        document_redo(&editor->draft.document);
    }
    ck_assert(text_of(editor) == last);
    editor_close(editor);
}

void add_random_edit_tests(TCase *tests) {
    tcase_add_loop_test(tests, rewriting_a_whole_level_keeps_its_tags_and_actions, 0,
                        campaign_level_count);
    tcase_add_loop_test(tests, a_cell_becomes_what_was_asked_and_no_other_changes, 0, seed_count());
    tcase_add_loop_test(tests, undoing_everything_gives_back_the_same_bytes_and_the_same_light, 0,
                        seed_count());
}
