/* What sudo leaves behind: root, with SUDO_UID set. */
#include "driver.h"

#include "app/cli/screenshot.h"
#include "support/scratch.h"

#include <ftw.h>
#include <sys/stat.h>
#include <unistd.h>

#define USER 54321

static void enter_sudo(void) {
    ck_assert(chmod(".", 0755) == 0 && chown("home", USER, USER) == 0);
    setenv("SUDO_UID", "54321", true);
    setenv("SUDO_GID", "54321", true);
}

static int is_someone_elses(const char *path, const struct stat *status, int type,
                            struct FTW *walk) {
    (void)path;
    (void)type;
    (void)walk;
    return status->st_uid != USER || status->st_gid != USER;
}

static bool screenshot(const char *path) {
    struct error error;
    struct options options = {.screenshot_path = path, .width = 32, .height = 24};
    return screenshot_run(&options, loaded_level_open((struct level_source){.number = 1}, &error),
                          view, &error);
}

START_TEST(everything_written_is_the_users) {
    launch("--level=1");
    draw_frame();
    tap(KEY_F12);
    ck_assert(screenshot("home/a.png"));
    end_with(OUTCOME_FINISHED);
    choose("Back to the title");
    choose("Options");
    choose("Invert look");
    ck_assert_str_eq(quit(), "");
    ck_assert(exists(CONFIG_FOLDER "settings.ini") && exists(DATA_FOLDER "progress.ini"));
    ck_assert_int_eq(nftw("home", is_someone_elses, 8, FTW_PHYS), 0);
}

START_TEST(pad_files_are_read_and_written_as_the_user) {
    write_text("secret", "root's");
    ck_assert_int_eq(chmod("secret", 0600), 0);
    setenv("SDL_GAMECONTROLLERCONFIG_FILE", "secret", true);
    launch("");
    choose("Options");
    choose("Set up this pad");
    struct pad_event event = {.pad = 1, .source = pad_button_source(0), .model.name = "Pad"};
    const enum pad_event_kind kinds[] = {PAD_CAME, PAD_PRESSED, PAD_RELEASED};
    for (int i = 0; i < 3; i++) {
        event.kind = kinds[i];
        app_handle_pad(app, &event);
    }
    while (strcmp(page()->title, "Options") != 0) {
        tap(KEY_ENTER);
    }
    const char *printed = quit();
    assert_contains(printed, "secret: Permission denied");
    ck_assert(exists(CONFIG_FOLDER "gamecontrollerdb.txt"));
    ck_assert_int_eq(nftw("home", is_someone_elses, 8, FTW_PHYS), 0);
}

START_TEST(a_link_leads_root_nowhere) {
    write_text("roots/file", "root's");
    ck_assert(chmod("roots", 0775) == 0 && chmod("roots/file", 0664) == 0);
    ck_assert(symlink("../roots", "home/.local") == 0 &&
              symlink("../roots/file", "home/a.png") == 0);
    launch("--level=1");
    ck_assert(!screenshot("home/a.png") && !screenshot("home/.local/a.png"));
    const char *printed = quit();
    assert_contains(printed, "Permission denied");
    scratch_assert_text("roots/file", "root's");
    ck_assert(!exists("roots/share") && !exists("roots/a.png"));
}

START_TEST(a_root_shell_can_write_in_roots_own_folder) {
    launch("--level=1");
    ck_assert(screenshot("a.png"));
}

void add_tests(TCase *tests) {
    driver_use(tests);
    tcase_add_checked_fixture(tests, enter_sudo, NULL);
    tcase_add_test(tests, everything_written_is_the_users);
    tcase_add_test(tests, pad_files_are_read_and_written_as_the_user);
    tcase_add_test(tests, a_link_leads_root_nowhere);
    tcase_add_test(tests, a_root_shell_can_write_in_roots_own_folder);
}
