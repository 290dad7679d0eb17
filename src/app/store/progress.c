#include "app/store/progress.h"

#include "app/store/ini_edit.h"
#include "base/parse.h"

#include <limits.h>
#include <string.h>
#include <strings.h>

#define SECTION_PREFIX "level "
#define REACHED_KEY "levels-reached"

enum {
    PROGRESS_VERSION = 1
};

struct short_text {
    char text[24];
};

/* Which of the best times is meant. */
struct time_index {
    int level; /* from 0 */
    enum difficulty difficulty;
    bool is_assisted;
};

static int time_at(const struct progress *progress, struct time_index index) {
    return progress->best_ticks[index.level][index.difficulty][index.is_assisted];
}

static bool is_better(int ticks, int best_ticks) {
    return ticks != 0 && (best_ticks == 0 || ticks < best_ticks);
}

static bool improve(struct progress *progress, struct time_index index, int ticks) {
    if (!is_better(ticks, time_at(progress, index))) {
        return false;
    }
    progress->best_ticks[index.level][index.difficulty][index.is_assisted] = ticks;
    return true;
}

static void reach(struct progress *progress, int number) {
    progress->levels_reached = int_max(progress->levels_reached, number);
}

bool progress_record(struct progress *progress, int number, enum difficulty difficulty,
                     const struct tally *tally) {
    reach(progress, number + 1);
    return improve(progress, (struct time_index){number - 1, difficulty, tally->is_assisted},
                   int_max(tally->ticks, 1));
}

static struct short_text time_key(struct time_index index) {
    struct short_text key;
    snprintf(key.text, sizeof key.text, "%s%s", difficulty_name(index.difficulty),
             index.is_assisted ? "-assisted" : "");
    return key;
}

static bool find_time(const struct ini_entry *entry, struct time_index *index) {
    const size_t prefix_length = sizeof SECTION_PREFIX - 1;
    int number = 0;
    if (strncasecmp(entry->section, SECTION_PREFIX, prefix_length) != 0 ||
        !parse_int(entry->section + prefix_length, 1, MAX_CAMPAIGN_LEVELS, &number)) {
        return false;
    }
    for (int difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        for (int is_assisted = 0; is_assisted < 2; is_assisted++) {
            *index = (struct time_index){number - 1, difficulty, is_assisted};
            if (strcasecmp(entry->key, time_key(*index).text) == 0) {
                return true;
            }
        }
    }
    return false;
}

static bool take_entry(void *context, const struct ini_entry *entry, struct error *error) {
    struct progress *progress = context;
    int value = 0;
    struct time_index index;
    if (!parse_int(entry->value, 1, INT_MAX, &value)) {
        return error_set(error, "'%s' is not a whole number above 0", entry->value);
    }
    if (strcasecmp(entry->key, REACHED_KEY) == 0) {
        reach(progress, value);
        return true;
    }
    if (!find_time(entry, &index)) {
        return error_set(error, "expected a difficulty under [level N]");
    }
    reach(progress, index.level + 1);
    improve(progress, index, value);
    return true;
}

bool progress_read(struct progress *progress, const char *text, struct report *report) {
    reach(progress, 1);
    struct progress merged = *progress;
    if (!ini_file_read(text, PROGRESS_VERSION, take_entry, &merged, report)) {
        return false;
    }
    *progress = merged;
    return true;
}

static struct progress progress_in(const char *text) {
    struct progress progress = {0};
    struct report ignored = {0};
    progress_read(&progress, text != NULL ? text : "", &ignored);
    report_destroy(&ignored);
    return progress;
}

static struct short_text number_text(const char *prefix, int number) {
    struct short_text result;
    snprintf(result.text, sizeof result.text, "%s%d", prefix, number);
    return result;
}

struct edit {
    const struct progress *wanted;
    struct progress found;
    struct short_text value;
};

static const char *change_value(void *context, const struct ini_entry *entry) {
    struct edit *edit = context;
    int old_value = 0;
    struct time_index index;
    if (!parse_int(entry->value, 1, INT_MAX, &old_value)) {
        return NULL;
    }
    if (strcasecmp(entry->key, REACHED_KEY) == 0 &&
        edit->wanted->levels_reached > edit->found.levels_reached) {
        edit->value = number_text("", edit->wanted->levels_reached);
        return edit->value.text;
    }
    if (find_time(entry, &index) &&
        is_better(time_at(edit->wanted, index), time_at(&edit->found, index))) {
        edit->value = number_text("", time_at(edit->wanted, index));
        return edit->value.text;
    }
    return NULL;
}

static char *add_lines(char *text, const struct progress *wanted) {
    struct progress found = progress_in(text);
    if (wanted->levels_reached > found.levels_reached) {
        text = ini_edit_add(text, "", REACHED_KEY, number_text("", wanted->levels_reached).text);
    }
    for (int level = 0; level < MAX_CAMPAIGN_LEVELS; level++) {
        for (int difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
            for (int is_assisted = 0; is_assisted < 2; is_assisted++) {
                struct time_index index = {level, difficulty, is_assisted};
                int ticks = time_at(wanted, index);
                if (is_better(ticks, time_at(&found, index))) {
                    text = ini_edit_add(text, number_text(SECTION_PREFIX, level + 1).text,
                                        time_key(index).text, number_text("", ticks).text);
                }
            }
        }
    }
    return text;
}

char *progress_edit(const char *text, const struct progress *wanted) {
    char *start = text != NULL
                      ? strdup(text)
                      : ini_edit_new("Best times, in ticks of 1/60 second.", PROGRESS_VERSION);
    struct edit edit = {.wanted = wanted, .found = progress_in(start)};
    return add_lines(ini_edit_values(start, change_value, &edit), wanted);
}
