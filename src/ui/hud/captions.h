/* Words for what is heard, with the side that it comes from. */
#pragma once

#include "game/game.h"
#include "ui/draw/canvas.h"

enum {
    MAX_CAPTIONS = 4,
    CAPTION_TICKS = 5 * TICKS_PER_SECOND / 2,
};

enum sound_side {
    SIDE_AHEAD, /* or from all round */
    SIDE_RIGHT,
    SIDE_BEHIND,
    SIDE_LEFT,
};

struct sound_caption {
    struct game_sound heard;
    bool has_source; /* false for one that was at the player's own place */
    uint32_t tick;
};

/* In the order in which they began, so that a repeat does not move its line. All zero is empty. */
struct caption_log {
    struct sound_caption entries[MAX_CAPTIONS];
    int count;
    uint32_t tick; /* the last one observed */
};

/* Takes in the latest tick's sounds. A jump in time starts the log afresh. */
void caption_log_observe(struct caption_log *log, const struct game *game);

/* It follows the listener's turns. */
enum sound_side caption_side(const struct sound_caption *caption, const struct pose *listener);

/* In the bottom right corner of `space`, which loses those lines. */
void caption_log_draw(const struct canvas *canvas, struct rect *space,
                      const struct caption_log *log, const struct game *game);
