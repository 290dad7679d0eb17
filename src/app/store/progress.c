#include "app/store/progress.h"

#include <string.h>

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

int progress_ticks(const struct progress *progress, struct time_index index) {
    int place;
    return find_layout(progress, index.level, &place)
               ? progress->times[place].ticks[index.difficulty][index.is_assisted]
               : 0;
}

bool progress_has_room_for(const struct progress *progress, struct level_layout level) {
    int place;
    return progress->count < MAX_TIMED_LAYOUTS || find_layout(progress, level, &place);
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

bool progress_improve(struct progress *progress, struct time_index index, int ticks) {
    struct best_times *times = times_of(progress, index.level);
    if (times == NULL || !ticks_are_better(ticks, progress_ticks(progress, index))) {
        return false;
    }
    times->ticks[index.difficulty][index.is_assisted] = ticks;
    return true;
}

static bool is_secret(const struct progress *progress, int number) {
    return progress->first_secret != 0 && number >= progress->first_secret;
}

void progress_reach(struct progress *progress, int number) {
    if (is_secret(progress, number)) {
        progress->is_secret_reached[number] = true;
    } else {
        progress->levels_reached = int_max(progress->levels_reached, number);
    }
}

/* Even past the last level, since a later release may have more. */
void progress_reach_after(struct progress *progress, int finished) {
    if (!is_secret(progress, finished)) {
        progress->levels_reached = int_max(progress->levels_reached, finished + 1);
    }
}

bool progress_record(struct progress *progress, struct level_layout level, int next_number,
                     enum difficulty difficulty, const struct tally *tally) {
    progress_reach(progress, level.number);
    progress_reach(progress, next_number);
    progress_reach_after(progress, level.number);
    return progress_improve(progress, (struct time_index){level, difficulty, tally->is_assisted},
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
                ticks_are_better(ticks, best.ticks)) {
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
