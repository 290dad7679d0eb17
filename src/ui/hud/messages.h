/* What the game says, and what the Overseer says, each for as long as it takes to read. */
#pragma once

#include "game/game.h"
#include "ui/draw/canvas.h"

enum {
    MAX_MESSAGES = 3,
    MESSAGE_TICKS = 3 * TICKS_PER_SECOND, /* at least */
    MESSAGE_BYTES = 320,
};

/* Oldest first. It keeps copies, since loading a save frees the level that had the text. */
struct message_list {
    struct {
        char text[MESSAGE_BYTES];
        int ticks_left;
    } entries[MAX_MESSAGES];
    int count;
};

/* All zero is empty. */
struct message_log {
    struct message_list plain;  /* shown together */
    struct message_list speech; /* shown one at a time */
    uint32_t tick;              /* the last one observed */
};

/* Takes in one tick and its message, if any. A jump in time starts the log afresh. */
void message_log_observe(struct message_log *log, uint32_t tick, const struct tick_output *output);

/* Cuts what it uses off the top of `space`. */
void message_log_draw(const struct canvas *canvas, struct rect *space,
                      const struct message_log *log, uint32_t tick, const char *speaker);
