/* Random files, as untidy as people leave them, edited to hold random values. */
#include "app/store/progress_text.h"
#include "app/store/settings_text.h"
#include "base/array.h"
#include "base/random.h"
#include "support/suite.h"

#include <stdlib.h>
#include <string.h>

#define PICK(choices) (choices)[random_between(&generator, 0, ARRAY_LENGTH(choices) - 1)]

enum {
    FILES_PER_SEED = 200,
    MOST_LINES = 14,
};

/* An edit may change nothing but `value`. */
struct line {
    char before[64];
    const char *value; /* NULL on a line that is not a good entry */
    char after[256];
};

struct sample {
    struct line lines[MOST_LINES];
    int count;
    const char *mark;
    char text[MOST_LINES * 400];
};

struct entry {
    const char *key, *value;
    bool is_bad;
};

static struct random generator;

static void make_line(struct line *line, const struct entry *entry, const char *ending) {
    static const char *const others[] = {"",          "; fov = 70",  "# fire = K", "nonsense",
                                         "[options]", "[Controls]",  "[unclosed",  "version = 1",
                                         "[level 1]", "[LEVEL 2] ;", "typo = 1"};
    static const char *const indents[] = {"", "", "  ", "\t"};
    static const char *const separators[] = {" = ", "=", "\t=  ", ": "};
    static const char *const comments[] = {"", "", "  ", " ; a = b", "# why", "\t;"};
    *line = (struct line){0};
    if (random_between(&generator, 0, 2) == 0) {
        snprintf(line->after, sizeof line->after, "%s%s", PICK(others), ending);
        return;
    }
    const char *separator = PICK(separators);
    const char *quote = separator[0] != ':' && random_between(&generator, 0, 4) == 0 ? "\"" : "";
    snprintf(line->before, sizeof line->before, "%s%s%s%s%s", PICK(indents), entry->key, separator,
             quote, entry->is_bad ? entry->value : "");
    line->value = entry->is_bad ? NULL : entry->value;
    if (random_between(&generator, 0, 9) == 0) {
        snprintf(line->after, sizeof line->after, "%s ; %0170d%s", quote, 0, ending);
    } else {
        snprintf(line->after, sizeof line->after, "%s%s%s", quote, PICK(comments), ending);
    }
}

static void make_sample(struct sample *sample, const struct entry *entries, int entry_count) {
    static const char *const marks[] = {"", "\xef\xbb\xbf"};
    static const char *const endings[] = {"\n", "\r\n", "\r"};
    const char *ending = PICK(endings);
    sample->mark = PICK(marks);
    sample->count = random_between(&generator, 0, MOST_LINES);
    char *end = stpcpy(sample->text, sample->mark);
    for (int i = 0; i < sample->count; i++) {
        struct line *line = &sample->lines[i];
        bool is_unended = i > 0 && i == sample->count - 1 && random_between(&generator, 0, 1);
        make_line(line, &entries[random_between(&generator, 0, entry_count - 1)],
                  is_unended ? "" : ending);
        end = stpcpy(stpcpy(end, line->before), line->value != NULL ? line->value : "");
        end = stpcpy(end, line->after);
    }
}

static bool starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

/* Where the line ends, if `text` starts with it; otherwise NULL. */
static const char *match_line(const char *text, const struct line *line) {
    if (!starts_with(text, line->before)) {
        return NULL;
    }
    const char *value = text + strlen(line->before);
    size_t longest = line->value != NULL ? strcspn(value, "\r\n") : 0;
    for (size_t length = 0; length <= longest; length++) {
        if (starts_with(value + length, line->after)) {
            return value + length + strlen(line->after);
        }
    }
    return NULL;
}

/* In their order, with any new ones between them. */
static void assert_lines_kept(const struct sample *sample, const char *edited) {
    ck_assert(starts_with(edited, sample->mark));
    const char *rest = edited + strlen(sample->mark);
    for (int i = 0; i < sample->count; i++) {
        while (match_line(rest, &sample->lines[i]) == NULL) {
            ck_assert_msg(*rest != '\0', "line %d of\n%s\nis not in\n%s", i + 1, sample->text,
                          edited);
            rest += strcspn(rest, "\r\n");
            rest += starts_with(rest, "\r\n") ? 2 : *rest != '\0';
        }
        rest = match_line(rest, &sample->lines[i]);
    }
}

/* Like the next, returns how many lines are bad. */
static int read_settings(struct settings *settings, const char *text) {
    struct report report = {0};
    ck_assert(settings_read(settings, text, &report));
    int count = report.error_count;
    report_destroy(&report);
    return count;
}

static int read_progress(struct progress *progress, const char *text) {
    struct report report = {0};
    *progress = (struct progress){0};
    ck_assert(progress_read(progress, text, &report));
    int count = report.error_count;
    report_destroy(&report);
    return count;
}

static void change_something(struct settings *settings) {
    static const int controls[] = {KEY_W, KEY_SPACE, KEY_K, KEY_X, BTN_SOUTH, KEY_F24};
    static const enum player_action actions[] = {ACTION_FORWARD, ACTION_JUMP, ACTION_FIRE,
                                                 ACTION_USE};
    switch (random_between(&generator, 0, 5)) {
    case 0:
        settings->values[SETTING_FOV] = random_between(&generator, 3000, 14000);
        break;
    case 1:
        settings->values[SETTING_INVERT] ^= 1;
        break;
    case 2:
        bindings_remove(&settings->bindings, PICK(controls));
        break;
    case 3:
        settings->bindings = bindings_default();
        break;
    default: {
        enum player_action action = PICK(actions);
        bindings_add(&settings->bindings, action, PICK(controls));
    }
    }
}

START_TEST(edited_settings_read_as_wanted_and_keep_all_else) {
    static const struct entry entries[] = {
        {"fov", "90.0", false},  {"FOV", "auto", false},   {"fov", "500", true},
        {"invert", "On", false}, {"invert", "?", true},    {"forward", "Space, w", false},
        {"forward", "K", false}, {"jump", "Space", false}, {"jump", "W pad-south", false},
        {"fire", "K", false},    {"fire", "none", false},  {"fire", "Klick", true},
    };
    generator = (struct random){_i};
    for (int file = 0; file < FILES_PER_SEED; file++) {
        struct sample sample;
        struct settings wanted;
        struct settings found;
        make_sample(&sample, entries, ARRAY_LENGTH(entries));
        int bad_lines = read_settings(&wanted, sample.text);
        char *edited = settings_edit(sample.text, &wanted);
        ck_assert_str_eq(edited, sample.text);
        free(edited);
        for (int changes = random_between(&generator, 1, 4); changes > 0; changes--) {
            change_something(&wanted);
        }
        edited = settings_edit(sample.text, &wanted);
        ck_assert_int_eq(read_settings(&found, edited), bad_lines);
        ck_assert_mem_eq(&found, &wanted, sizeof wanted);
        assert_lines_kept(&sample, edited);
        free(edited);
    }
}

START_TEST(edited_progress_reads_as_wanted_and_keeps_all_else) {
    static const struct entry entries[] = {
        {"levels-reached", "2", false}, {"easy", "50", false}, {"Easy", "70", false},
        {"hard-assisted", "60", false}, {"easy", "0", true},   {"levels-reached", "all", true},
    };
    generator = (struct random){_i};
    for (int file = 0; file < FILES_PER_SEED; file++) {
        struct sample sample;
        struct progress wanted;
        struct progress found;
        make_sample(&sample, entries, ARRAY_LENGTH(entries));
        int bad_lines = read_progress(&wanted, sample.text);
        char *edited = progress_edit(sample.text, &wanted);
        ck_assert_str_eq(edited, sample.text);
        free(edited);
        for (int finishes = random_between(&generator, 1, 4); finishes > 0; finishes--) {
            struct tally tally = {.ticks = random_between(&generator, 1, 100)};
            tally.is_assisted = random_between(&generator, 0, 1);
            struct level_layout level = {.number = random_between(&generator, 1, 3)};
            level.layout = random_between(&generator, -1, 1);
            progress_record(&wanted, level, level.number + 1,
                            random_between(&generator, 0, DIFFICULTY_COUNT - 1), &tally);
        }
        edited = progress_edit(sample.text, &wanted);
        ck_assert_int_eq(read_progress(&found, edited), bad_lines);
        ck_assert_mem_eq(&found, &wanted, sizeof wanted);
        assert_lines_kept(&sample, edited);
        free(edited);
    }
}

START_TEST(a_new_settings_file_lists_everything) {
    struct settings defaults = settings_default();
    char *text = settings_edit(NULL, &defaults);
    ck_assert(starts_with(text, "; Settings; see raybreach(6).\nversion = 1\n\n[options]\ncaster"));
    ck_assert_ptr_nonnull(strstr(text, "sound-device = auto\n\n[controls]\nforward = W, Up"));
    ck_assert_ptr_nonnull(strstr(text, "\nscreenshot = F12\n"));
    free(text);
}

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, edited_settings_read_as_wanted_and_keep_all_else, 0, 5);
    tcase_add_loop_test(tests, edited_progress_reads_as_wanted_and_keeps_all_else, 0, 5);
    tcase_add_test(tests, a_new_settings_file_lists_everything);
}
