/* Console events, first in, first out. It grows rather than lose a key's release. */
#pragma once

#include "platform/console_event.h"

/* Starts zeroed. */
struct event_queue {
    struct console_event *events;
    int next, count, capacity;
};

void event_queue_destroy(struct event_queue *queue);
void event_queue_push(struct event_queue *queue, enum console_event_kind kind);
void event_queue_push_input(struct event_queue *queue, struct user_input input);
void event_queue_push_pad(struct event_queue *queue, const struct pad_event *pad);
bool event_queue_pop(struct event_queue *queue, struct console_event *event);

static inline bool event_queue_is_empty(const struct event_queue *queue) {
    return queue->count == 0;
}
