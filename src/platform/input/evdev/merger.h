/* Merges all evdev devices into one stream of events, and picks out the chords that a grab keeps
 * from the kernel: Ctrl+C, and Alt+Fn with or without Ctrl. */
#pragma once

#include "platform/input/evdev/keymap.h"

#include <linux/input-event-codes.h>
#include <stdint.h>

struct event_queue;

/* Starts zeroed, but for the first two. */
struct merger {
    struct event_queue *queue;
    const struct keymap *keymap; /* NULL if keys type nothing */
    bool has_caps_lock;
    uint8_t holders[KEY_CNT]; /* how many devices hold each button down */
    uint16_t switch_key;      /* the function key of a chord under way, or 0 */
    int wanted_vt;            /* set by a finished chord, for the owner to act on and clear */
};

/* Each device must follow a press with exactly one release. */
void merger_press(struct merger *merger, unsigned code);
void merger_repeat(struct merger *merger, unsigned code);
void merger_release(struct merger *merger, unsigned code);

void merger_move(struct merger *merger, unsigned code, int32_t counts);
void merger_tilt(struct merger *merger, unsigned code, int32_t position);
