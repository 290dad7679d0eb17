#include "app/endless/score.h"

enum {
    KILL_POINTS = 50,
    SECRET_POINTS = 250,
    EXIT_POINTS_PER_DEPTH = 500,
    POINTS_PER_SECOND_UNDER_PAR = 5,
};

static const int difficulty_percents[DIFFICULTY_COUNT] = {
    [DIFFICULTY_EASY] = 50,
    [DIFFICULTY_NORMAL] = 100,
    [DIFFICULTY_HARD] = 150,
    [DIFFICULTY_LETHAL] = 200,
};

static int capped(int64_t total) {
    return total < MAX_RUN_TOTAL ? (int)total : MAX_RUN_TOTAL;
}

int score_of_floor(const struct run *run, const struct game *game) {
    const struct tally *tally = &game->tally;
    int64_t points =
        (int64_t)tally->kills * KILL_POINTS + (int64_t)tally->secrets_found * SECRET_POINTS;
    if (game->outcome == OUTCOME_FINISHED) {
        int spare_seconds = game->world.level->par_seconds - tally->ticks / TICKS_PER_SECOND;
        points += (int64_t)run_depth(run) * EXIT_POINTS_PER_DEPTH +
                  (int64_t)int_max(spare_seconds, 0) * POINTS_PER_SECOND_UNDER_PAR;
    }
    return capped(points *
                  game_apply_bonus(game, BONUS_SCORE, difficulty_percents[game->difficulty]) / 100);
}

struct run run_after_floor(const struct run *run, const struct game *game) {
    struct run after = run_after_level(*run, &game->tally);
    after.score = capped((int64_t)run->score + score_of_floor(run, game));
    after.is_assisted |= game->tally.is_assisted;
    return after;
}

struct run_result run_result_of(const struct run *run, const struct game *game) {
    struct run total = run_after_floor(run, game);
    return (struct run_result){.id = run->id,
                               .seed = run->seed,
                               .difficulty = game->difficulty,
                               .depth = capped(run_depth(run)),
                               .score = total.score,
                               .kills = capped(total.kills),
                               .seconds = capped(total.seconds),
                               .is_assisted = total.is_assisted};
}
