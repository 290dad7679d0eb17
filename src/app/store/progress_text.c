#include "app/store/progress_text.h"

#include "app/store/files/ini_edit.h"
#include "base/parse.h"

#include <inttypes.h>
#include <limits.h>
#include <strings.h>

#define REACHED_KEY "levels-reached"
#define SECRET_KEY "secret-reached"

enum {
    PROGRESS_VERSION = 1
};

struct short_text {
    char text[40];
};

static int id_of(const struct progress *progress, int number) {
    return progress->has_ids ? progress->ids[number] : number;
}

/* 0 for a level that is not there. */
static int number_of(const struct progress *progress, int id) {
    int number = MAX_PACK_LEVELS;
    while (number > 0 && id_of(progress, number) != id) {
        number--;
    }
    return number;
}

static struct short_text section_name(const struct progress *progress, struct level_layout level) {
    struct short_text name;
    int id = id_of(progress, level.number);
    if (level.layout == FIRST_LAYOUT) {
        snprintf(name.text, sizeof name.text, "level %d", id);
    } else {
        snprintf(name.text, sizeof name.text, "level %d layout %" PRIu32, id, level.layout);
    }
    return name;
}

/* The number is 0 for a level that its pack no longer has. */
static bool parse_section(const struct progress *progress, const char *name,
                          struct level_layout *level) {
    struct span rest = span_of(name);
    int id = 0;
    int64_t layout = FIRST_LAYOUT;
    bool is_valid = span_is(span_take_word(&rest, ""), "level") &&
                    span_to_int(span_take_word(&rest, ""), &id) &&
                    (span_trim(rest).length == 0 || (span_is(span_take_word(&rest, ""), "layout") &&
                                                     span_to_integer(span_trim(rest), &layout)));
    *level = (struct level_layout){number_of(progress, id), (uint32_t)layout};
    return is_valid && id >= 1 && (level->number != 0 || progress->has_ids) &&
           level->layout == layout;
}

static struct short_text time_key(struct time_index index) {
    struct short_text key;
    snprintf(key.text, sizeof key.text, "%s%s", difficulty_name(index.difficulty),
             index.is_assisted ? "-assisted" : "");
    return key;
}

static bool find_time(const struct progress *progress, const struct ini_entry *entry,
                      struct time_index *index) {
    struct level_layout level;
    if (!parse_section(progress, entry->section, &level)) {
        return false;
    }
    for (int difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        for (int is_assisted = 0; is_assisted < 2; is_assisted++) {
            *index = (struct time_index){level, difficulty, is_assisted};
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
        progress->levels_reached = int_max(progress->levels_reached, value);
        return true;
    }
    if (strcasecmp(entry->key, SECRET_KEY) == 0) {
        progress->is_secret_reached[number_of(progress, value)] = true;
        return true;
    }
    if (!find_time(progress, entry, &index)) {
        return error_set(error, "expected a difficulty under [level N]");
    }
    if (index.level.number == 0) {
        return true; /* The line stays, in case the level comes back. */
    }
    if (!progress_has_room_for(progress, index.level)) {
        return error_set(error, "there are times for more than %d layouts", MAX_TIMED_LAYOUTS);
    }
    progress_reach(progress, index.level.number);
    if (progress->has_ids) {
        progress_reach_after(progress, index.level.number);
    }
    progress_improve(progress, index, value);
    return true;
}

bool progress_read(struct progress *progress, const char *text, struct report *report) {
    progress->levels_reached = int_max(progress->levels_reached, 1);
    struct progress merged = *progress;
    if (!ini_file_read(text, PROGRESS_VERSION, take_entry, &merged, report)) {
        return false;
    }
    *progress = merged;
    return true;
}

static struct progress progress_in(const char *text, const struct progress *like) {
    struct progress progress = {.first_secret = like->first_secret, .has_ids = like->has_ids};
    memcpy(progress.ids, like->ids, sizeof progress.ids);
    struct report ignored = {0};
    progress_read(&progress, text != NULL ? text : "", &ignored);
    report_destroy(&ignored);
    return progress;
}

static struct short_text number_text(int number) {
    struct short_text result;
    snprintf(result.text, sizeof result.text, "%d", number);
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
        edit->value = number_text(edit->wanted->levels_reached);
        return edit->value.text;
    }
    if (find_time(edit->wanted, entry, &index) &&
        ticks_are_better(progress_ticks(edit->wanted, index),
                         progress_ticks(&edit->found, index))) {
        edit->value = number_text(progress_ticks(edit->wanted, index));
        return edit->value.text;
    }
    return NULL;
}

static char *add_times(char *text, const struct best_times *wanted, const struct progress *found) {
    for (int difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        for (int is_assisted = 0; is_assisted < 2; is_assisted++) {
            struct time_index index = {wanted->of, difficulty, is_assisted};
            int ticks = wanted->ticks[difficulty][is_assisted];
            if (ticks_are_better(ticks, progress_ticks(found, index))) {
                text = ini_edit_add(text, section_name(found, wanted->of).text,
                                    time_key(index).text, number_text(ticks).text);
            }
        }
    }
    return text;
}

static char *add_lines(char *text, const struct progress *wanted) {
    struct progress found = progress_in(text, wanted);
    /* A count would not survive a change of order, so with ids it is worked out from the times. */
    if (!wanted->has_ids && wanted->levels_reached > found.levels_reached) {
        text = ini_edit_add(text, "", REACHED_KEY, number_text(wanted->levels_reached).text);
    }
    for (int number = 1; number <= MAX_PACK_LEVELS; number++) {
        if (wanted->is_secret_reached[number] && !found.is_secret_reached[number]) {
            text = ini_edit_add(text, "", SECRET_KEY, number_text(id_of(wanted, number)).text);
        }
    }
    for (int i = 0; i < wanted->count; i++) {
        text = add_times(text, &wanted->times[i], &found);
    }
    return text;
}

char *progress_edit(const char *text, const struct progress *wanted) {
    char *start = text != NULL
                      ? strdup(text)
                      : ini_edit_new("Best times, in ticks of 1/60 second.", PROGRESS_VERSION);
    struct edit edit = {.wanted = wanted, .found = progress_in(start, wanted)};
    return add_lines(ini_edit_values(start, change_value, &edit), wanted);
}
