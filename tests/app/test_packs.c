/* Playing packs: the title, saves, progress, live reload, and what a pack brings with it. */
#include "driver.h"

#include "app/modes/mode.h"
#include "audio/mixer.h"
#include "image/image_file.h"
#include "support/scratch.h"

#define INSTALLED DATA_FOLDER "packs/castle/"
#define ROOM(name, settings, thing)                                                                \
    "raybreach level 1\nname = " name "\n" settings "[legend]\n. floor=tile\nE exit=yes\n"         \
    "@ start=east\n# wall=brick\nk thing=" thing "\n[map]\n#######\n#@.E#k#\n#######\n"
#define MANIFEST "version = 1\nname = Castle\nauthor = Test\nlevels = gate.level, maps/keep.level\n"
#define THINGS(health) "[knight]\nlike = guard\nsprite = art/knight.png\nhealth = " #health "\n"

enum {
    AIR = 0xff00ff
};

static const char *in(const char *folder, const char *name) {
    static char path[256];
    snprintf(path, sizeof path, "%s%s", folder, name);
    return path;
}

/* A grid of frames, each a red block with air round it. */
static void write_picture(const char *path, int columns, int rows, int side) {
    struct surface picture;
    struct error error;
    write_text(path, "");
    ck_assert(surface_create(&picture, columns * side, rows * side, &error));
    for (int y = 0; y < picture.height; y++) {
        for (int x = 0; x < picture.width; x++) {
            bool is_edge = x % side < side / 4 || y % side < side / 4;
            surface_row(&picture, y)[x] = is_edge ? AIR : 0xff0000 + x / side * 8;
        }
    }
    ck_assert(image_file_save_png(&picture, path, &error));
    surface_destroy(&picture);
}

static void write_castle(const char *folder) {
    write_text(in(folder, "pack.ini"), MANIFEST "ending = The dragon sleeps; so do you.\n");
    write_text(in(folder, "things.ini"), THINGS(60));
    write_text(in(folder, "gate.level"), ROOM("Gate", "", "knight"));
    write_text(in(folder, "maps/keep.level"), ROOM("Keep", "", "../art/knight.png"));
    write_picture(in(folder, "art/knight.png"), 1, 1, 16);
}

static const struct sprite_sheet *sheet_of_thing(void) {
    return &playing()->textures.sheets[playing()->level.things[0].def->base.sheet];
}

START_TEST(a_named_pack_plays_in_order_to_its_own_ending) {
    write_castle("castle/");
    launch(_i == 0 ? "castle" : _i == 1 ? "castle/" : "castle/pack.ini");
    ck_assert_int_eq(game()->entities[0].health, 60);
    game()->player.inventory.armour = 33;
    finish_levels(1);
    ck_assert_str_eq(playing()->level.name, "Keep");
    ck_assert_int_eq(game()->player.inventory.armour, 33);
    ck_assert_int_eq(playing()->level.things[0].def->role, ROLE_SCENERY);
    finish_levels(1);
    ck_assert_str_eq(page()->text, "The dragon sleeps; so do you.");
    draw_frame();
    choose("Go on");
    choose("Credits");
    ck_assert_str_eq(page()->text, "By Test");
    choose("Back to the title");
    ck_assert_str_eq(page()->title, "Castle");
    draw_frame();
    ck_assert_str_eq(quit(), "");
}

START_TEST(an_installed_pack_has_saves_and_progress_apart_from_the_campaign) {
    write_castle(INSTALLED);
    write_text(DATA_FOLDER "packs/broken.zip", "PK\3\4 and no more");
    begin_campaign();
    uint32_t campaign = walk(5);
    tap(KEY_F5);
    tap(KEY_ESC);
    choose("Back to the title");
    choose("New game");
    choose("broken.zip");
    choose("Castle");
    choose("New game");
    choose("Hard");
    finish_levels(1);
    uint32_t castle = walk(3);
    tap(KEY_F5);
    assert_contains(quit(), "broken.zip");
    ck_assert(!exists(DATA_FOLDER "progress.ini"));

    assert_continues_as(campaign);
    walk(2);
    tap(KEY_F9);
    ck_assert_uint_eq(hash(), campaign);
    tap(KEY_ESC);
    choose("Back to the title");
    choose("Level select");
    ck_assert(page()->items[2].is_disabled);
    tap(KEY_ESC);
    choose("New game");
    choose("Castle");
    choose("Level select");
    tap(KEY_UP);
    tap(KEY_RIGHT);
    ck_assert_str_eq(select_item("1. Gate")->details[1], "best");
    ck_assert(!select_item("2. Keep")->is_disabled);
    tap(KEY_ESC);
    choose("Continue");
    ck_assert_uint_eq(hash(), castle);
}

START_TEST(packs_installed_for_everyone_are_listed_unless_the_player_has_a_copy) {
    write_castle("share/raybreach/packs/castle/");
    write_text("relative/raybreach/packs/broken.zip", "PK\3\4");
    char *share = realpath("share", NULL);
    setenv("XDG_DATA_DIRS", in("relative::/no/such/folder:", share), true);
    free(share);
    if (_i == 1) {
        write_castle(INSTALLED);
    }
    launch("");
    choose("New game");
    ck_assert_int_eq(page()->count, DIFFICULTY_COUNT + 2); /* a heading, and the castle */
    choose("Castle");
    choose("New game");
    choose("Normal");
    assert_contains(playing()->path, _i == 1 ? "/home/.local/" : "/share/raybreach/packs/castle");
}

START_TEST(long_names_are_shortened_by_whole_characters) {
    write_castle("castle/");
    write_text("castle/gate.level", ROOM("1 Ворота старого замка на горе", "", "knight"));
    launch("castle");
    walk(3);
    tap(KEY_ESC);
    choose("Back to the title");
    ck_assert_str_eq(select_item("Continue")->details[0], "1. 1 Ворота старого замка");
}

START_TEST(a_save_follows_its_pack_and_outlives_it) {
    write_castle("castle/");
    launch("castle");
    uint32_t saved = walk(3);
    quit();
    write_text(DATA_FOLDER "packs/notes.txt", "");
    ck_assert_int_eq(rename("castle", _i == 0 ? INSTALLED : "moved"), 0);
    launch(_i == 1 ? "moved" : "");
    choose("Continue");
    ck_assert_uint_eq(hash(), saved);
    ck_assert_int_eq(game()->entities[0].def->health, 60);
    draw_frame();
    end_with(OUTCOME_FINISHED);
    ck_assert_str_eq(page()->items[0].label, _i == 2 ? "Go on" : "Next level");
    tap(KEY_ENTER);
    ck_assert(has_page() == (_i == 2));
}

START_TEST(a_save_finds_its_level_by_name_after_the_pack_is_reordered) {
    write_castle("castle/");
    launch("castle");
    walk(3);
    quit();
    write_text("castle/pack.ini",
               "name = Castle\nauthor = Test\nlevels = maps/keep.level, gate.level\n");
    launch("");
    choose("Continue");
    ck_assert_int_eq(playing()->source.number, 2);
    finish_levels(1);
    ck_assert_int_eq(page()->style, MENU_ENDING);
}

START_TEST(best_times_and_levels_reached_follow_a_level_that_is_moved_or_dropped) {
    write_castle("castle/");
    write_text("castle/moat.level", ROOM("Moat", "", "knight"));
    launch("castle");
    finish_levels(1);
    quit();
    static const char *const orders[] = {"moat.level, maps/keep.level",
                                         "moat.level, gate.level, maps/keep.level, gate.level"};
    for (int has_gate = 0; has_gate < 2; has_gate++) {
        char manifest[128];
        snprintf(manifest, sizeof manifest, "name = Castle\nauthor = Test\nlevels = %s\n",
                 orders[has_gate]);
        write_text("castle/pack.ini", manifest);
        launch("castle");
        choose("Level select");
        ck_assert_str_eq(select_item("1. Moat")->details[1], "");
        ck_assert(page()->items[page()->count - 1].is_disabled);
        if (has_gate) {
            ck_assert_str_eq(select_item("2. Gate")->details[1], "best");
            ck_assert_str_eq(select_item("3. Keep")->details[1], "");
        }
        ck_assert_str_eq(quit(), "");
    }
}

/* The level's text is the forger's, and the pack that it claims to be of is there or is not. */
START_TEST(a_save_of_a_pack_cannot_read_a_file_outside_it) {
    write_castle("castle/");
    write_picture("secret.png", 1, 1, 16);
    char *secret = realpath("secret.png", NULL);
    char text[512];
    snprintf(text, sizeof text, ROOM("Gate", "", "%s"), _i % 2 ? secret : "../secret.png");
    free(secret);
    struct error error;
    struct level_source source = {1, "castle", .text = text, .text_length = strlen(text)};
    struct loaded_level *forged = loaded_level_inspect(source, &error);
    ck_assert(!loaded_level_is_playable(forged, &error));
    assert_contains(error.text, "outside");
    ck_assert(loaded_level_start(forged, &(struct level_start){.is_unseen = true}, &error));
    struct save_header header = {.pack = forged->pack_id, .level_number = 1};
    snprintf(header.path, sizeof header.path, "%s", _i < 2 ? "castle" : "castle/gate.level");
    FILE *stream = fopen("forged.save", "w");
    ck_assert(save_print(header, forged->game, stream) && fclose(stream) == 0);
    loaded_level_destroy(forged);
    launch("forged.save");
    const struct image *frame = sheet_of_thing()->levels;
    ck_assert_uint_eq(image_row(frame, frame->height - 1)[frame->width - 1], 0x4210); /* grey */
}

START_TEST(each_level_of_a_pack_reloads_when_any_of_its_files_is_saved) {
    write_castle("castle/");
    launch(_i == 0 ? "castle" : "castle/gate.level");
    write_text("castle/things.ini", THINGS(70) "[weapon sling]\nlike = pistol\n");
    wait_ticks(10);
    ck_assert_int_eq(game()->entities[0].health, 70);
    struct inventory *inventory = &game()->player.inventory;
    inventory->weapon = playing()->level.defs->counts[DEF_WEAPON] - 1;
    inventory->has_weapon[inventory->weapon] = true;
    write_text("castle/things.ini", THINGS(none));
    wait_ticks(10);
    assert_contains(app_playthrough(app)->level_error.text, "things.ini:4: health");
    write_text("castle/things.ini", THINGS(80));
    wait_ticks(10);
    ck_assert_int_eq(game()->player.inventory.weapon, FIRST_WEAPON);
    if (_i == 0) {
        finish_levels(1);
        write_text("castle/maps/keep.level", ROOM("Tower", "", "art/knight.png"));
        wait_ticks(10);
        ck_assert_str_eq(playing()->level.name, "Tower");
        write_picture("castle/art/knight.png", 3, 1, 16);
        wait_ticks(10);
        ck_assert_int_eq(sheet_of_thing()->columns, 3);
    }
}

START_TEST(a_sprite_is_one_picture_a_row_or_a_sheet_and_as_large_as_its_model) {
    static const struct {
        int columns, rows, side;
        int frame_of_third_step, frame_of_third_angle;
    } forms[] = {{1, 1, 4, 0, 0}, {1, 1, 512, 0, 0}, {4, 1, 32, 2, 0}, {8, 8, 16, 0, 2}};
    write_castle("castle/");
    write_text("guard.level", ROOM("Guard", "", "guard"));
    launch("guard.level");
    fixed height = FIXED(sheet_of_thing()->levels->height, sheet_of_thing()->texels_per_tile);
    quit();
    write_picture("castle/art/knight.png", forms[_i].columns, forms[_i].rows, forms[_i].side);
    launch("castle");
    const struct sprite_sheet *sheet = sheet_of_thing();
    ck_assert_int_lt(abs(FIXED(sheet->levels->height, sheet->texels_per_tile) - height),
                     height / 16);
    struct image step = sheet_frame_image((struct sheet_frame){sheet, 0, 2}, 0);
    struct image side = sheet_frame_image((struct sheet_frame){sheet, 2, 0}, 0);
    ck_assert_uint_eq(image_row(&step, step.height - 1)[step.width - 1],
                      0x7c00 + forms[_i].frame_of_third_step);
    ck_assert_uint_eq(image_row(&side, side.height - 1)[side.width - 1],
                      0x7c00 + forms[_i].frame_of_third_angle);
    ck_assert_uint_eq(side.texels[0], TEXEL_HOLE);
}

/* A tenth of a second at 16 kHz, held at one level. */
static void write_sound(const char *path, char level) {
    char bytes[44 + 1600] =
        "RIFF\x64\6\0\0WAVEfmt \20\0\0\0\1\0\1\0\x80\x3e\0\0\x80\x3e\0\0\1\0\10\0"
        "data\x40\6\0\0";
    memset(bytes + 44, 128 + level, sizeof bytes - 44);
    scratch_write(path, bytes, sizeof bytes);
}

static int level_after(struct mixer *mixer, int ms) {
    int16_t samples[2 * FRAMES_PER_MS];
    for (int i = 0; i < ms; i++) {
        mixer_render(mixer, samples, FRAMES_PER_MS);
    }
    return samples[0];
}

START_TEST(a_packs_sounds_and_music_are_what_is_heard) {
    write_castle("castle/");
    write_text("castle/things.ini", THINGS(60) "wake-sound = growl.wav\n"
                                               "[sound pistol]\nfile = bang.wav\nvolume = 50\n");
    write_text("castle/gate.level", ROOM("Gate", "music = tune.wav\n", "knight"));
    write_sound("castle/growl.wav", 10);
    write_sound("castle/bang.wav", -40);
    write_sound("castle/tune.wav", 30);
    launch("castle");
    struct sound_request request = {0};
    mode_choose_music(&(struct mode){IN_PLAY, .play.playthrough = *app_playthrough(app)}, 0,
                      &request);
    enum sound growl = game()->entities[0].def->wake_sound;
    struct mixer *mixer = mixer_create();
    mixer_set_bank(mixer, request.bank);
    quit();
    const int scale = sound_files_are_supported() ? 128 : 0; /* 8 bits to 16, at half strength */
    mixer_play(mixer, (struct cue){.sound = growl});
    ck_assert_int_le(abs(level_after(mixer, 50) - 10 * scale), 2);
    ck_assert_int_eq(level_after(mixer, 60), 0);
    if (sound_files_are_supported()) {
        mixer_play(mixer, (struct cue){.sound = SOUND_PISTOL});
        ck_assert_int_le(abs(level_after(mixer, 50) + 20 * scale), 2);
        mixer_set_music(mixer, request.music, false);
        ck_assert_int_le(abs(level_after(mixer, 1000) - 30 * scale), 2);
        struct sound_bank *empty = sound_bank_create();
        mixer_set_bank(mixer, empty);
        sound_bank_release(empty);
        ck_assert_int_gt(level_after(mixer, 50), 0);
        ck_assert_int_eq(level_after(mixer, 500), 0);
    }
    mixer_destroy(mixer);
}

START_TEST(a_level_can_be_played_and_saved_from_text_alone) {
    struct error error;
    struct level_source source = {.text = CORRIDOR, .text_length = strlen(CORRIDOR)};
    static const struct options options = {.start.game.difficulty = DIFFICULTY_NORMAL};
    app = app_create(&options, loaded_level_open(source, &error), view, &error);
    uint32_t saved = walk(3);
    ck_assert_str_eq(quit(), "");
    assert_continues_as(saved);
    ck_assert(!has_page() && playing()->source.path == NULL);
}

void add_tests(TCase *tests) {
    driver_use(tests);
    tcase_add_loop_test(tests, a_named_pack_plays_in_order_to_its_own_ending, 0, 3);
    tcase_add_test(tests, an_installed_pack_has_saves_and_progress_apart_from_the_campaign);
    tcase_add_loop_test(tests, packs_installed_for_everyone_are_listed_unless_the_player_has_a_copy,
                        0, 2);
    tcase_add_test(tests, long_names_are_shortened_by_whole_characters);
    tcase_add_loop_test(tests, a_save_follows_its_pack_and_outlives_it, 0, 3);
    tcase_add_test(tests, a_save_finds_its_level_by_name_after_the_pack_is_reordered);
    tcase_add_test(tests, best_times_and_levels_reached_follow_a_level_that_is_moved_or_dropped);
    tcase_add_loop_test(tests, a_save_of_a_pack_cannot_read_a_file_outside_it, 0, 4);
    tcase_add_loop_test(tests, each_level_of_a_pack_reloads_when_any_of_its_files_is_saved, 0, 2);
    tcase_add_loop_test(tests, a_sprite_is_one_picture_a_row_or_a_sheet_and_as_large_as_its_model,
                        0, 4);
    tcase_add_test(tests, a_packs_sounds_and_music_are_what_is_heard);
    tcase_add_test(tests, a_level_can_be_played_and_saved_from_text_alone);
}
