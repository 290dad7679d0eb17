/* The figures of a finished level and, after the campaign's last, the ending. Nothing moves. */
#pragma once

#include "app/playthrough.h"
#include "level/campaign.h"

struct tally_mode {
    struct playthrough playthrough;
    struct menu_tally tally;
    bool shows_ending;
};

static inline bool tally_mode_ends_campaign(const struct tally_mode *tally) {
    const struct loaded_level *loaded = tally->playthrough.loaded;
    return loaded->source.number != 0 &&
           campaign_next_level(loaded->source.number, game_took_secret_exit(loaded->game)) == 0;
}

static inline enum music tally_mode_music(const struct tally_mode *tally) {
    return tally->shows_ending ? MUSIC_ENDING : MUSIC_TITLE;
}
