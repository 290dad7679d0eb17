/* A key is skipped if the longest jumps lead to the boss or the exit without it, while a player who
 * keeps to easy jumps, or makes none, gets there with it and not without. */
#include "bot/key_skips.h"

#include "bot/reach.h"

struct outcome_of_search {
    unsigned goals;
    struct jump jumps[REACH_GOAL_COUNT];
};

static struct outcome_of_search search(const struct level *level, enum jumping jumping,
                                       unsigned withheld, bool *has_memory) {
    struct reach reach;
    *has_memory &= reach_search(&reach, level, (struct reach_options){jumping, withheld});
    struct outcome_of_search outcome = {
        reach.goals, {reach.goal_jumps[REACH_BOSS], reach.goal_jumps[REACH_EXIT]}};
    reach_destroy(&reach);
    return outcome;
}

static const struct placed_thing *find_key(const struct level *level, enum key key) {
    for (int i = 0; i < level->thing_count; i++) {
        if (level->things[i].def->contents.key == key) {
            return &level->things[i];
        }
    }
    return NULL;
}

static void note_skip(struct report *report, const struct placed_thing *key, enum reach_goal goal,
                      struct jump jump) {
    char where[64] = "";
    if (jump.from.x != jump.to.x || jump.from.y != jump.to.y) {
        snprintf(where, sizeof where, " from %d,%d to %d,%d", jump.from.x, jump.from.y, jump.to.x,
                 jump.to.y);
    }
    report_note(report, key->position,
                "this %s can be skipped: a jump%s leads on to the %s without it",
                key->def->base.name, where, goal == REACH_BOSS ? "boss" : "exit");
}

bool key_skips_note(const struct level *level, struct report *report) {
    bool has_memory = true;
    for (enum key colour = KEY_COLOUR_RED; colour < KEY_COLOUR_COUNT; colour++) {
        const struct placed_thing *key = find_key(level, colour);
        if (!key) {
            continue;
        }
        struct outcome_of_search bold = search(level, JUMPS_LONGEST, key_bit(colour), &has_memory);
        unsigned skipped = 0;
        for (enum jumping jumping = JUMPS_EASY; jumping <= JUMPS_NONE && bold.goals != 0;
             jumping++) {
            skipped |= bold.goals & search(level, jumping, 0, &has_memory).goals &
                       ~search(level, jumping, key_bit(colour), &has_memory).goals;
        }
        if (skipped != 0 && has_memory) {
            enum reach_goal goal = __builtin_ctz(skipped);
            note_skip(report, key, goal, bold.jumps[goal]);
        }
    }
    return has_memory;
}
