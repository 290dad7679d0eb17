#include "driver.h"

#include "app/endless/floors.h"
#include "app/endless/run_trial.h"
#include "app/endless/seed.h"
#include "base/array.h"
#include "generate/generate.h"

#include <glob.h>

#define RUN_FILES DATA_FOLDER "endless-*.run"
#define TABLE_FILE DATA_FOLDER "best-runs.ini"

/* Most tests start many floors and do not care what is on them, so they get this one. */
#define SMALL_FLOOR                                                                                \
    "raybreach level 1\nname = Floor %d of %u\npar = 60\n[legend]\n. floor=tile\nE exit=yes\n"     \
    "@ start=east\n# wall=brick\ng like=. thing=guard\n[map]\n"                                    \
    "#############\n#@.......E#g#\n#############\n"

static enum {
    FLOORS_SMALL,
    FLOORS_REAL,
    FLOORS_FAIL
} floors;

__typeof__(generate_floor) real_generate_floor __asm__("__real_generate_floor");
__typeof__(generate_floor) wrapped_generate_floor __asm__("__wrap_generate_floor");

char *wrapped_generate_floor(uint32_t seed, int depth, size_t *length, struct error *error) {
    if (floors != FLOORS_SMALL) {
        return real_generate_floor(seed, floors == FLOORS_REAL ? depth : 0, length, error);
    }
    char text[512];
    *length = snprintf(text, sizeof text, SMALL_FLOOR, depth, seed);
    return strdup(text);
}

static void use_small_floors(void) {
    floors = FLOORS_SMALL;
}

static const struct run_table *table(void) {
    return &app_profile(app)->runs.table;
}

static bool page_has(const char *label) {
    for (int i = 0; i < page()->count; i++) {
        if (strcmp(page()->items[i].label, label) == 0) {
            return true;
        }
    }
    return false;
}

static void descend(void) {
    end_with(OUTCOME_FINISHED);
    choose("Choose an upgrade");
    tap(KEY_ENTER);
}

static void die(void) {
    player_kill(game());
    wait_ticks(2 * TICKS_PER_SECOND);
    ck_assert_int_eq(page()->style, MENU_DEATH);
}

static void play_and_die(const char *arguments, int kills) {
    launch(arguments);
    game()->tally.kills = kills;
    die();
    quit();
}

static const char *run_file(void) {
    static char path[PATH_MAX];
    glob_t matches;
    ck_assert(glob(RUN_FILES, 0, NULL, &matches) == 0 && matches.gl_pathc == 1);
    snprintf(path, sizeof path, "%s", matches.gl_pathv[0]);
    globfree(&matches);
    return path;
}

START_TEST(a_run_goes_from_the_title_through_floors_to_the_table) {
    if (_i) {
        use_pad();
    }
    launch("");
    choose("Endless");
    choose("Difficulty");
    choose("New run");
    uint32_t seed = playing()->run.seed;
    game()->player.inventory.ammo[0] = 7;
    game()->tally = (struct tally){.ticks = 50 * TICKS_PER_SECOND, .kills = 3, .secrets_found = 1};
    end_with(OUTCOME_FINISHED);
    assert_contains(page()->text, "Score 1425"); /* on hard: 1.5 * (150 + 250 + 500 + 50) */
    choose("Choose an upgrade");
    ck_assert_int_eq(page()->count, 3);
    const struct upgrade_def wanted = *floor_offers(playing()).upgrades[2];
    choose(wanted.label);
    assert_contains(playing()->level.name, "Floor 2");
    ck_assert_int_eq(game()->player.inventory.ammo[0], 7);
    ck_assert_int_eq(game()->player.inventory.upgrades.of[wanted.base.index], 1);
    ck_assert_int_gt(game_bonus(game(), BONUS_DAMAGE_TAKEN), wanted.bonuses[BONUS_DAMAGE_TAKEN]);
    die();
    const struct run_result *result = &table()->rows[0].result;
    ck_assert(result->seed == seed && result->depth == 2 && result->score == 1425);
    ck_assert(result->difficulty == DIFFICULTY_HARD && !result->is_assisted);

    choose("Best runs");
    choose("#1  1425");
    ck_assert(playing()->run.seed == seed && game()->difficulty == DIFFICULTY_HARD);
    ck_assert_int_eq(game()->player.inventory.upgrades.of[wanted.base.index], 0);
    ck_assert_str_eq(quit(), "");
}

START_TEST(a_real_floor_is_the_generators_and_is_kept_exactly) {
    floors = FLOORS_REAL;
    struct error error;
    size_t length = 0;
    char *text = generate_floor(12, 1, &length, &error);
    launch("--endless=12");
    ck_assert(span_has_same_lines(level_text(&playing()->level), span_of_file(text, length)));
    free(text);
    uint32_t kept = walk(60);
    quit();
    assert_continues_as(kept);
}

START_TEST(every_way_of_leaving_keeps_the_run_mid_floor) {
    launch("--endless=5");
    descend();
    uint32_t kept = walk(20);
    if (_i == 0) {
        app_interrupt(app);
    } else if (_i < 3) {
        tap(KEY_ESC);
        choose(_i == 1 ? "Quit" : "Back to the title");
    }
    ck_assert_str_eq(quit(), "");
    assert_continues_as(kept);
    ck_assert(playing()->run.seed == 5 && playing()->run.score == 800);
    quit();
    launch(_i % 2 ? "--endless" : "--endless=5");
    ck_assert_uint_eq(hash(), kept);
}

START_TEST(a_crash_at_the_exit_loses_neither_the_floor_nor_its_offers) {
    launch("--endless=5");
    end_with(OUTCOME_FINISHED);
    choose("Choose an upgrade");
    struct menu_item first = page()->items[0];
    app_destroy(app);
    launch("--endless");
    wait_ticks(TICKS_PER_SECOND);
    choose("Choose an upgrade");
    ck_assert_str_eq(page()->items[0].label, first.label);
    tap(KEY_ENTER);
    app_destroy(app);
    launch("--endless");
    ck_assert(playing()->run.levels == 1 && playing()->run.score == 800);
}

START_TEST(nothing_undoes_a_death) {
    launch("--endless=5");
    ck_assert(!exists(DATA_FOLDER));
    descend();
    char *kept = read_text(run_file());
    char *path = strdup(run_file());
    tap(KEY_F5);
    assert_contains(notice(), "one life");
    tap(KEY_F6);
    assert_contains(notice(), "editor");
    tap(KEY_ESC);
    ck_assert(!page_has("Save") && !page_has("Load") && !page_has("Restart level"));
    tap(KEY_ESC);
    player_kill(game());
    wait_ticks(1);
    tap(KEY_F9);
    ck_assert_int_eq(game()->outcome, OUTCOME_DEAD);
    ck_assert_int_eq(count_files(DATA_FOLDER "*"), 1);
    app_destroy(app);

    write_text(path, kept); /* as a second instance would on quitting */
    launch("");
    ck_assert(!page_has("Continue") && table()->count == 1 && !exists(path));
    free(kept);
    free(path);
}

START_TEST(an_assist_on_any_floor_marks_the_run_and_puts_it_last) {
    static const char *const commands[] = {"--endless=1", "--endless=1 --xray",
                                           "--endless=1 --no-enemies"};
    play_and_die("--endless=2", 1);
    launch(commands[_i]);
    for (int press = 0; _i == 0 && press < 2; press++) {
        tap(KEY_G);
        wait_ticks(3);
    }
    quit();
    launch("--endless");
    descend();
    quit();
    launch("--endless");
    die();
    ck_assert(table()->rows[1].result.is_assisted && table()->rows[1].result.seed == 1);
    choose("Best runs");
    assert_contains(page()->items[2].label, "assisted");
}

START_TEST(a_run_leaves_the_campaign_alone) {
    begin_campaign();
    tap(KEY_F5);
    uint32_t campaign = walk(10);
    quit();
    int files = count_files(DATA_FOLDER "*");
    launch("--endless=5");
    tap(KEY_F9);
    descend();
    quit();
    ck_assert_int_eq(count_files(DATA_FOLDER "*"), files + 1);
    launch("");
    choose("Continue endless");
    die();
    quit();
    ck_assert(count_files(DATA_FOLDER "*") == files + 1 && exists(TABLE_FILE));
    assert_continues_as(campaign);
}

START_TEST(another_seed_asks_before_it_ends_the_kept_run) {
    launch("--endless=5");
    descend();
    quit();
    launch("--endless=6");
    ck_assert_str_eq(page()->title, "End your run?");
    choose(_i ? "End it and start the new one" : "Continue that run");
    ck_assert(playing()->run.seed == 5U + _i && table()->count == _i);
    ck_assert(_i == 0 || table()->rows[0].result.score == 800);
    ck_assert_int_eq(count_files(RUN_FILES), 1);
}

START_TEST(a_run_that_cannot_be_kept_asks_before_quitting) {
    write_text("home/.local/share", "in the way");
    launch("--endless=5");
    uint32_t played = walk(10);
    app_interrupt(app);
    ck_assert_str_eq(page()->title, "Could not save");
    ck_assert_int_eq(remove("home/.local/share"), 0);
    choose("Try again");
    quit();
    ck_assert(!has_lost_game());
    assert_continues_as(played);
}

START_TEST(a_floor_that_cannot_be_made_loses_nothing) {
    launch("--endless=5");
    floors = FLOORS_FAIL;
    descend();
    ck_assert_str_eq(page()->title, "Choose an upgrade");
    assert_contains(quit(), "there is no floor");
    launch("--endless=6");
    choose("End it and start the new one");
    ck_assert(table()->count == 0 && count_files(RUN_FILES) == 1);
}

static const struct {
    int presses[12];
    uint32_t seed;
} typed_seeds[] = {
    {{KEY_4, KEY_0, KEY_9, KEY_BACKSPACE, KEY_1, KEY_ENTER}, 401},
    {{KEY_KP8, KEY_KP7, KEY_KP0, KEY_KPENTER}, 870},
    {{BTN_DPAD_UP, BTN_DPAD_UP, BTN_DPAD_RIGHT, BTN_DPAD_DOWN, BTN_DPAD_RIGHT, BTN_DPAD_RIGHT,
      BTN_DPAD_LEFT, BTN_SOUTH},
     290},
    /* An empty seed cannot be played. */
    {{KEY_ENTER, KEY_0, KEY_ENTER}, 0},
};

START_TEST(a_seed_is_entered_by_keyboard_or_pad) {
    launch("");
    choose("Endless");
    choose("Enter a seed");
    for (const int *press = typed_seeds[_i].presses; *press != 0; press++) {
        ck_assert(app_playthrough(app) == NULL);
        tap(*press);
    }
    ck_assert_uint_eq(playing()->run.seed, typed_seeds[_i].seed);
}

START_TEST(too_large_a_seed_cannot_be_played) {
    launch("");
    choose("Endless");
    choose("Enter a seed");
    for (int i = 0; i < 20; i++) {
        tap(KEY_9);
    }
    tap(KEY_ENTER);
    assert_contains(page()->items[0].hint, "4294967295");
    tap(KEY_BACKSPACE);
    tap(KEY_ENTER);
    ck_assert_uint_eq(playing()->run.seed, 999999999);
}

START_TEST(the_seed_of_the_day_changes_at_midnight_utc_everywhere) {
    const time_t new_year = 1767225600;
    setenv("TZ", "NZST-12", true);
    tzset();
    ck_assert_uint_eq(seed_of_day(new_year - 1), 20251231);
    ck_assert_uint_eq(seed_of_day(new_year), 20260101);
    unsetenv("TZ");
    uint32_t before = seed_of_day(time(NULL));
    launch("");
    choose("Endless");
    choose("Seed of the day");
    ck_assert(playing()->run.seed == before || playing()->run.seed == seed_of_day(time(NULL)));
}

START_TEST(offers_follow_from_the_seed_until_none_is_left) {
    launch("--endless=5");
    struct loaded_level *floor = (struct loaded_level *)playing();
    const struct defs *defs = floor->level.defs;
    struct upgrade_counts *held = &floor->game->player.inventory.upgrades;
    struct offers first = floor_offers(floor);
    /* Whatever the CPU, and however the floor was played. */
    ck_assert_str_eq(first.upgrades[0]->base.name, "salvage");
    floor->run.seed++;
    ck_assert(floor_offers(floor).upgrades[0] != first.upgrades[0]);

    for (struct offers offers; (offers = floor_offers(floor)).count > 0; floor->run.levels++) {
        for (int i = 1; i < offers.count; i++) {
            ck_assert(offers.upgrades[i] != offers.upgrades[0] &&
                      offers.upgrades[i] != offers.upgrades[i - 1]);
        }
        ck_assert(upgrade_add(held, offers.upgrades[offers.count - 1]));
    }
    ck_assert_int_ge(defs->counts[DEF_UPGRADE], 12);
    for (int i = 0; i < defs->counts[DEF_UPGRADE]; i++) {
        ck_assert_int_eq(held->of[i],
                         defs->upgrades[i].comes_each_floor ? 0 : defs->upgrades[i].limit);
        ck_assert(defs->upgrades[i].label[0] != '\0' && strlen(defs->upgrades[i].summary) <= 32);
    }
    int depth = run_depth(&floor->run);
    end_with(OUTCOME_FINISHED);
    assert_contains(page()->text, "Earned");
    ck_assert_int_eq(score_of_floor(&floor->run, floor->game), (500 * depth + 300) * 5 / 2);
    choose("Next floor");
    ck_assert_int_eq(run_depth(&playing()->run), depth + 1);
}

START_TEST(a_damaged_or_newer_run_is_kept_and_loses_nothing_else) {
    play_and_die("--endless=2", 1);
    launch("--endless=5");
    quit();
    char *text = read_text(run_file());
    if (_i) {
        text[strlen("raybreach save ")] = '9';
    } else {
        text[strlen(text) / 2] = '\0';
    }
    write_text(run_file(), text);
    free(text);
    launch("--endless=5");
    ck_assert(table()->count == 1 && game()->clock == 0);
    assert_contains(quit(), _i ? "newer release" : "unreadable-1");
    ck_assert_int_eq(count_files(RUN_FILES "*"), 2);
}

static const struct {
    const char *before, *after; /* added to a table of one run */
    const char *problem, *file;
    int count;
} damaged_tables[] = {
    {"\xef\xbb\xbf", "; mine\r\n", "", TABLE_FILE, 2},
    {"", "run = score=9 floor=1", "best-runs.ini:4: run: 'seed' is missing", TABLE_FILE, 2},
    {"version = 2\n", "", "newer release", DATA_FOLDER "best-runs.2.ini", 1},
};

START_TEST(a_damaged_or_newer_table_loses_nothing) {
    play_and_die("--endless=2", 1);
    char *old = read_text(TABLE_FILE), text[1024];
    snprintf(text, sizeof text, "%s%s%s", damaged_tables[_i].before, old, damaged_tables[_i].after);
    write_text(TABLE_FILE, text);
    launch("--endless=5");
    die();
    ck_assert_int_eq(table()->count, damaged_tables[_i].count);
    assert_contains(quit(), damaged_tables[_i].problem);
    char *kept = read_text(TABLE_FILE), *added = read_text(damaged_tables[_i].file);
    assert_contains(kept, old);
    assert_contains(added, " seed=5 ");
    ck_assert(_i != 1 || strstr(kept, "score=9 floor=1\n") != NULL);
    free(old);
    free(kept);
    free(added);
}

START_TEST(a_full_table_stays_in_order_and_drops_its_worst) {
    struct run_table *runs = calloc(1, sizeof *runs);
    struct random random = {1};
    struct report report = {0};
    char *text = NULL;
    for (uint32_t id = 1; id <= MAX_TABLE_RUNS + 10; id++) {
        struct run_result result = {id, random_next(&random), .is_assisted = id % 7 == 0,
                                    .score = random_between(&random, 0, 99)};
        uint32_t worst = runs->count == MAX_TABLE_RUNS ? runs->rows[runs->count - 1].result.id : 0;
        char *edited = run_table_edit(runs, text, &result);
        free(text);
        text = edited;
        if (id >= MAX_TABLE_RUNS) {
            ck_assert(run_table_read(runs, text, &report) && report.count == 0);
            ck_assert(runs->count == MAX_TABLE_RUNS && run_table_find(runs, worst) < 0);
            ck_assert_uint_eq(runs->rows[run_table_find(runs, id)].result.seed, result.seed);
        }
    }
    for (int i = 1; i < runs->count; i++) {
        const struct run_result *above = &runs->rows[i - 1].result, *below = &runs->rows[i].result;
        ck_assert(above->is_assisted == below->is_assisted ? above->score >= below->score
                                                           : below->is_assisted);
    }
    free(text);
    free(runs);
}

static void count_floor(void *count, const struct loaded_level *floor, const struct trial *trial) {
    ck_assert(trial->verdict == VERDICT_FINISHED && run_depth(&floor->run) == ++*(int *)count);
}

START_TEST(the_autopilot_stops_at_its_last_floor) {
    int count = 0;
    struct error error;
    ck_assert(run_trial_play(&(struct run_trial){5, .after_floor = count_floor, .context = &count},
                             &error));
    ck_assert_int_eq(count, RUN_TRIAL_FLOORS);
}

void add_tests(TCase *tests) {
    driver_use(tests);
    undrawn_use(tests);
    tcase_add_checked_fixture(tests, use_small_floors, NULL);
    tcase_add_loop_test(tests, a_run_goes_from_the_title_through_floors_to_the_table, 0, 2);
    tcase_add_loop_test(tests, every_way_of_leaving_keeps_the_run_mid_floor, 0, 4);
    tcase_add_loop_test(tests, an_assist_on_any_floor_marks_the_run_and_puts_it_last, 0, 3);
    tcase_add_loop_test(tests, another_seed_asks_before_it_ends_the_kept_run, 0, 2);
    tcase_add_loop_test(tests, a_seed_is_entered_by_keyboard_or_pad, 0, ARRAY_LENGTH(typed_seeds));
    tcase_add_loop_test(tests, a_damaged_or_newer_run_is_kept_and_loses_nothing_else, 0, 2);
    tcase_add_loop_test(tests, a_damaged_or_newer_table_loses_nothing, 0,
                        ARRAY_LENGTH(damaged_tables));
    tcase_add_test(tests, a_real_floor_is_the_generators_and_is_kept_exactly);
    tcase_add_test(tests, a_crash_at_the_exit_loses_neither_the_floor_nor_its_offers);
    tcase_add_test(tests, nothing_undoes_a_death);
    tcase_add_test(tests, a_run_that_cannot_be_kept_asks_before_quitting);
    tcase_add_test(tests, a_run_leaves_the_campaign_alone);
    tcase_add_test(tests, a_floor_that_cannot_be_made_loses_nothing);
    tcase_add_test(tests, too_large_a_seed_cannot_be_played);
    tcase_add_test(tests, the_seed_of_the_day_changes_at_midnight_utc_everywhere);
    tcase_add_test(tests, offers_follow_from_the_seed_until_none_is_left);
    tcase_add_test(tests, a_full_table_stays_in_order_and_drops_its_worst);
    tcase_add_test(tests, the_autopilot_stops_at_its_last_floor);
}
