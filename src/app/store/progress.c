#include "app/store/progress.h"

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

/* Which of the best times is meant. */
struct time_index {
    struct level_layout level;
    enum difficulty difficulty;
    bool is_assisted;
};

static int64_t order_of(struct level_layout level) {
    return (int64_t)level.number << 32 | level.layout;
}

/* Where its times are, or else where they belong. */
static bool find_layout(const struct progress *progress, struct level_layout level, int *place) {
    *place = 0;
    while (*place < progress->count && order_of(progress->times[*place].of) < order_of(level)) {
        ++*place;
    }
    return *place < progress->count && order_of(progress->times[*place].of) == order_of(level);
}

static int time_at(const struct progress *progress, struct time_index index) {
    int place;
    return find_layout(progress, index.level, &place)
               ? progress->times[place].ticks[index.difficulty][index.is_assisted]
               : 0;
}

static bool is_better(int ticks, int best_ticks) {
    return ticks != 0 && (best_ticks == 0 || ticks < best_ticks);
}

/* NULL if there is no room. */
static struct best_times *times_of(struct progress *progress, struct level_layout level) {
    int place;
    if (!find_layout(progress, level, &place)) {
        if (progress->count == MAX_TIMED_LAYOUTS) {
            return NULL;
        }
        memmove(progress->times + place + 1, progress->times + place,
                (progress->count++ - place) * sizeof progress->times[0]);
        progress->times[place] = (struct best_times){.of = level};
    }
    return &progress->times[place];
}

static bool improve(struct progress *progress, struct time_index index, int ticks) {
    struct best_times *times = times_of(progress, index.level);
    if (times == NULL || !is_better(ticks, time_at(progress, index))) {
        return false;
    }
    times->ticks[index.difficulty][index.is_assisted] = ticks;
    return true;
}

static void raise_to(int *number, int least) {
    *number = int_max(*number, least);
}

static bool is_secret(const struct progress *progress, int number) {
    return progress->first_secret != 0 && number >= progress->first_secret;
}

static void reach(struct progress *progress, int number) {
    if (is_secret(progress, number)) {
        progress->is_secret_reached[number] = true;
    } else {
        raise_to(&progress->levels_reached, number);
    }
}

bool progress_record(struct progress *progress, struct level_layout level, int next_number,
                     enum difficulty difficulty, const struct tally *tally) {
    reach(progress, level.number);
    reach(progress, next_number);
    if (!is_secret(progress, level.number)) {
        /* Even past the last level, since a later release may have more. */
        raise_to(&progress->levels_reached, level.number + 1);
    }
    return improve(progress, (struct time_index){level, difficulty, tally->is_assisted},
                   int_max(tally->ticks, 1));
}

bool progress_has_reached(const struct progress *progress, int number) {
    return is_secret(progress, number) ? progress->is_secret_reached[number]
                                       : progress->levels_reached >= number;
}

static struct best_time best_among(const struct progress *progress, struct level_layout level,
                                   enum difficulty difficulty, bool is_elsewhere) {
    struct best_time best = {0};
    for (int is_assisted = 0; is_assisted < 2 && best.ticks == 0; is_assisted++) {
        for (int i = 0; i < progress->count; i++) {
            const struct best_times *times = &progress->times[i];
            int ticks = times->ticks[difficulty][is_assisted];
            if (times->of.number == level.number &&
                (times->of.layout != level.layout) == is_elsewhere &&
                is_better(ticks, best.ticks)) {
                best = (struct best_time){ticks, is_assisted};
            }
        }
    }
    return best;
}

struct best_time progress_best(const struct progress *progress, struct level_layout level,
                               enum difficulty difficulty) {
    return best_among(progress, level, difficulty, false);
}

struct best_time progress_best_elsewhere(const struct progress *progress, struct level_layout level,
                                         enum difficulty difficulty) {
    return best_among(progress, level, difficulty, true);
}

static struct short_text section_name(struct level_layout level) {
    struct short_text name;
    if (level.layout == FIRST_LAYOUT) {
        snprintf(name.text, sizeof name.text, "level %d", level.number);
    } else {
        snprintf(name.text, sizeof name.text, "level %d layout %" PRIu32, level.number,
                 level.layout);
    }
    return name;
}

static bool parse_section(const char *name, struct level_layout *level) {
    struct span rest = span_of(name);
    int64_t layout = FIRST_LAYOUT;
    bool is_sound = span_is(span_take_word(&rest, ""), "level") &&
                    span_to_int(span_take_word(&rest, ""), &level->number) &&
                    (span_trim(rest).length == 0 || (span_is(span_take_word(&rest, ""), "layout") &&
                                                     span_to_integer(span_trim(rest), &layout)));
    level->layout = (uint32_t)layout;
    return is_sound && level->number >= 1 && level->number <= MAX_PACK_LEVELS &&
           level->layout == layout;
}

static struct short_text time_key(struct time_index index) {
    struct short_text key;
    snprintf(key.text, sizeof key.text, "%s%s", difficulty_name(index.difficulty),
             index.is_assisted ? "-assisted" : "");
    return key;
}

static bool find_time(const struct ini_entry *entry, struct time_index *index) {
    struct level_layout level;
    if (!parse_section(entry->section, &level)) {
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
        raise_to(&progress->levels_reached, value);
        return true;
    }
    if (strcasecmp(entry->key, SECRET_KEY) == 0) {
        progress->is_secret_reached[value <= MAX_PACK_LEVELS ? value : 0] = true;
        return true;
    }
    if (!find_time(entry, &index)) {
        return error_set(error, "expected a difficulty under [level N]");
    }
    if (times_of(progress, index.level) == NULL) {
        return error_set(error, "there are times for more than %d layouts", MAX_TIMED_LAYOUTS);
    }
    reach(progress, index.level.number);
    improve(progress, index, value);
    return true;
}

bool progress_read(struct progress *progress, const char *text, struct report *report) {
    raise_to(&progress->levels_reached, 1);
    struct progress merged = *progress;
    if (!ini_file_read(text, PROGRESS_VERSION, take_entry, &merged, report)) {
        return false;
    }
    *progress = merged;
    return true;
}

static struct progress progress_in(const char *text, const struct progress *like) {
    struct progress progress = {.first_secret = like->first_secret};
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
    if (find_time(entry, &index) &&
        is_better(time_at(edit->wanted, index), time_at(&edit->found, index))) {
        edit->value = number_text(time_at(edit->wanted, index));
        return edit->value.text;
    }
    return NULL;
}

static char *add_times(char *text, const struct best_times *wanted, const struct progress *found) {
    for (int difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        for (int is_assisted = 0; is_assisted < 2; is_assisted++) {
            struct time_index index = {wanted->of, difficulty, is_assisted};
            int ticks = wanted->ticks[difficulty][is_assisted];
            if (is_better(ticks, time_at(found, index))) {
                text = ini_edit_add(text, section_name(wanted->of).text, time_key(index).text,
                                    number_text(ticks).text);
            }
        }
    }
    return text;
}

static char *add_lines(char *text, const struct progress *wanted) {
    struct progress found = progress_in(text, wanted);
    if (wanted->levels_reached > found.levels_reached) {
        text = ini_edit_add(text, "", REACHED_KEY, number_text(wanted->levels_reached).text);
    }
    for (int number = 1; number <= MAX_PACK_LEVELS; number++) {
        if (wanted->is_secret_reached[number] && !found.is_secret_reached[number]) {
            text = ini_edit_add(text, "", SECRET_KEY, number_text(number).text);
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
