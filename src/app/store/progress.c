#include "app/store/progress.h"

#include "base/ini_file.h"
#include "base/parse.h"

#include <strings.h>

#define SECTION_PREFIX "level "

enum {
    PROGRESS_VERSION = 1
};

static const struct stored_file progress_file = {FOLDER_DATA, "progress.ini"};

struct time_key {
    char text[24];
};

static struct time_key time_key(enum difficulty difficulty, bool is_assisted) {
    struct time_key key;
    snprintf(key.text, sizeof key.text, "%s%s", difficulty_name(difficulty),
             is_assisted ? "-assisted" : "");
    return key;
}

static bool improve(int *best_ticks, int ticks) {
    bool is_better = *best_ticks == 0 || ticks < *best_ticks;
    if (is_better) {
        *best_ticks = ticks;
    }
    return is_better;
}

static int *find_time(struct progress *progress, const struct ini_entry *entry) {
    const size_t prefix_length = sizeof SECTION_PREFIX - 1;
    int number = 0;
    if (strncasecmp(entry->section, SECTION_PREFIX, prefix_length) != 0 ||
        !parse_int(entry->section + prefix_length, 1, MAX_CAMPAIGN_LEVELS, &number)) {
        return NULL;
    }
    for (int difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        for (int is_assisted = 0; is_assisted < 2; is_assisted++) {
            if (strcasecmp(entry->key, time_key(difficulty, is_assisted).text) == 0) {
                progress->levels_reached = int_max(progress->levels_reached, number);
                return &progress->best_ticks[number - 1][difficulty][is_assisted];
            }
        }
    }
    return NULL;
}

static bool take_entry(void *context, const struct ini_entry *entry, struct error *error) {
    struct progress *progress = context;
    int value = 0;
    if (!parse_int(entry->value, 1, INT_MAX, &value)) {
        return error_set(error, "'%s' is not a whole number above 0", entry->value);
    }
    if (strcasecmp(entry->key, "levels-reached") == 0) {
        progress->levels_reached = int_max(progress->levels_reached, value);
        return true;
    }
    int *best_ticks = find_time(progress, entry);
    if (best_ticks == NULL) {
        return error_set(error, "expected a difficulty under [level N]");
    }
    improve(best_ticks, value);
    return true;
}

static bool parse_progress(void *context, char *text, struct error *error) {
    return ini_file_parse(text, PROGRESS_VERSION, take_entry, context, error);
}

static void print_progress(const void *context, FILE *stream) {
    const struct progress *progress = context;
    ini_file_print_head("Best times, in ticks of 1/60 second.", PROGRESS_VERSION, stream);
    fprintf(stream, "levels-reached = %d\n", progress->levels_reached);
    for (int level = 0; level < int_min(progress->levels_reached, MAX_CAMPAIGN_LEVELS); level++) {
        fprintf(stream, "\n[" SECTION_PREFIX "%d]\n", level + 1);
        for (int difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
            for (int is_assisted = 0; is_assisted < 2; is_assisted++) {
                int ticks = progress->best_ticks[level][difficulty][is_assisted];
                if (ticks != 0) {
                    fprintf(stream, "%s = %d\n", time_key(difficulty, is_assisted).text, ticks);
                }
            }
        }
    }
}

bool progress_load(struct progress *progress, const struct storage *storage) {
    progress->levels_reached = int_max(progress->levels_reached, 1);
    enum load_result result = storage_load(storage, progress_file, parse_progress, progress);
    if (result == LOAD_SET_ASIDE) { /* Keeps the lines that could be read. */
        storage_store(storage, progress_file, "the best times", print_progress, progress);
    }
    return result != LOAD_STUCK;
}

bool progress_record(struct progress *progress, const struct storage *storage, int number,
                     enum difficulty difficulty, const struct tally *tally) {
    bool is_writable = progress_load(progress, storage); /* Another game may have added to it. */
    progress->levels_reached = int_max(progress->levels_reached, number + 1);
    bool is_best = improve(&progress->best_ticks[number - 1][difficulty][tally->is_assisted],
                           int_max(tally->ticks, 1));
    if (is_writable) {
        storage_store(storage, progress_file, "the best times", print_progress, progress);
    }
    return is_best;
}
