/* Reads the input as settings and as progress, edits it in place, and reads the result back. */
#include "app/store/progress_text.h"
#include "app/store/settings_text.h"
#include "base/hash.h"
#include "base/random.h"
#include "require.h"

#include <stdlib.h>
#include <string.h>

static struct report report;

static int count_comment_marks(const char *text) {
    int count = 0;
    for (; *text != '\0'; text++) {
        count += *text == '#' || *text == ';';
    }
    return count;
}

static void change_settings(struct settings *settings, struct random *random) {
    static const int controls[] = {KEY_W, KEY_SPACE, KEY_X, KEY_F24};
    settings->values[SETTING_INVERT] ^= 1;
    settings->values[SETTING_FOV] = random_between(random, 3000, 14000);
    if (random_between(random, 0, 3) == 0) {
        settings->bindings = bindings_default();
    }
    enum player_action action = random_between(random, 0, ACTION_COUNT - 1);
    bindings_add(&settings->bindings, action, controls[random_between(random, 0, 3)]);
}

static void check_settings(const char *text, struct random *random) {
    struct settings wanted;
    struct settings found;
    if (!settings_read(&wanted, text, &report)) {
        return;
    }
    char *edited = settings_edit(text, &wanted);
    require(strcmp(edited, text) == 0);
    free(edited);

    change_settings(&wanted, random);
    edited = settings_edit(text, &wanted);
    require(settings_read(&found, edited, &report) && memcmp(&found, &wanted, sizeof found) == 0);
    require(count_comment_marks(edited) == count_comment_marks(text));
    free(edited);
}

static bool is_same_progress(const struct progress *a, const struct progress *b) {
    return a->levels_reached == b->levels_reached && a->count == b->count &&
           memcmp(a->is_secret_reached, b->is_secret_reached, sizeof a->is_secret_reached) == 0 &&
           memcmp(a->times, b->times, sizeof a->times) == 0;
}

static void check_progress(const char *text, struct random *random) {
    struct progress wanted = {0};
    struct progress found = {0};
    if (!progress_read(&wanted, text, &report)) {
        return;
    }
    char *edited = progress_edit(text, &wanted);
    require(strcmp(edited, text) == 0);
    free(edited);

    for (int number = 1; number <= 3; number++) {
        struct tally tally = {.ticks = random_between(random, 1, 9999)};
        struct level_layout level = {number, random_between(random, 0, 1)};
        progress_record(&wanted, level, number + 1, random_between(random, 0, DIFFICULTY_COUNT - 1),
                        &tally);
    }
    edited = progress_edit(text, &wanted);
    require(progress_read(&found, edited, &report) && is_same_progress(&found, &wanted));
    require(count_comment_marks(edited) == count_comment_marks(text));
    free(edited);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *text = strndup((const char *)data, size);
    struct random random = {hash_add_bytes(HASH_START, (const char *)data, size)};
    check_settings(text, &random);
    check_progress(text, &random);
    report_destroy(&report);
    free(text);
    return 0;
}
