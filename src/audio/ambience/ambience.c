#include "audio/ambience/ambience.h"

enum {
    FADE_STEP = FIXED_ONE / 256, /* in a block: a third of a second in all */
    HOLD_MS = 60 * 60 * 1000,    /* after which a tone is started again */
};

static fixed loudness(struct stereo level) {
    return level.left + level.right;
}

void ambience_keep_loudest(struct ambience_levels *levels) {
    struct ambience_levels kept = {0};
    for (int count = 0; count < MAX_AMBIENCES; count++) {
        int loudest = AMBIENCE_NONE;
        levels->of[loudest] = (struct stereo){0};
        for (int i = loudest + 1; i < AMBIENCE_COUNT; i++) {
            if (loudness(levels->of[i]) > loudness(levels->of[loudest])) {
                loudest = i;
            }
        }
        kept.of[loudest] = levels->of[loudest];
        levels->of[loudest] = (struct stereo){0};
    }
    *levels = kept;
}

static fixed fade(fixed now, fixed wanted) {
    return now + int_clamp(wanted - now, -FADE_STEP, FADE_STEP);
}

/* A tone that has faded out keeps its place, so coming back does not bring its next drip sooner. */
static void mix_tone(struct ambience_player *player, enum ambience ambience, int index,
                     struct block *out) {
    const struct tone *tone = &ambience_table[ambience][index];
    struct voice *voice = &player->voices[ambience][index];
    if (!voice_is_sounding(voice)) {
        struct note note = {.pitch = FIXED_ONE,
                            .brightness = FIXED_ONE,
                            .hold_ms = HOLD_MS,
                            .seed = random_next(&player->random)};
        voice_start(voice, tone, &note, random_next(&player->random));
    }
    struct stereo level = player->levels.of[ambience];
    voice->gain = (struct stereo){level.left * tone->level / 100, level.right * tone->level / 100};
    voice_mix(voice, out);
}

bool ambience_mix(struct ambience_player *player, const struct ambience_levels *wanted,
                  struct block *out) {
    bool is_audible = false;
    for (int ambience = AMBIENCE_NONE + 1; ambience < AMBIENCE_COUNT; ambience++) {
        struct stereo *level = &player->levels.of[ambience];
        level->left = fade(level->left, wanted->of[ambience].left);
        level->right = fade(level->right, wanted->of[ambience].right);
        for (int i = 0; i < AMBIENCE_TONES && loudness(*level) > 0; i++) {
            mix_tone(player, ambience, i, out);
            is_audible = true;
        }
    }
    return is_audible;
}
