#include "platform/event_queue.h"

#include <stdlib.h>

void event_queue_destroy(struct event_queue *queue) {
    free(queue->events);
    *queue = (struct event_queue){0};
}

static void push(struct event_queue *queue, struct console_event event) {
    if (queue->count == queue->capacity) {
        int capacity = queue->capacity ? queue->capacity * 2 : 256;
        struct console_event *events = reallocarray(queue->events, capacity, sizeof *events);
        if (!events) {
            return;
        }
        queue->events = events;
        queue->capacity = capacity;
    }
    queue->events[queue->count++] = event;
}

void event_queue_push(struct event_queue *queue, enum console_event_kind kind) {
    push(queue, (struct console_event){.kind = kind});
}

void event_queue_push_input(struct event_queue *queue, struct user_input input) {
    push(queue, (struct console_event){.kind = CONSOLE_INPUT, .input = input});
}

void event_queue_push_pad(struct event_queue *queue, const struct pad_event *pad) {
    push(queue, (struct console_event){.kind = CONSOLE_PAD, .pad = *pad});
}

bool event_queue_pop(struct event_queue *queue, struct console_event *event) {
    if (event_queue_is_empty(queue)) {
        return false;
    }
    *event = queue->events[queue->next++];
    if (queue->next == queue->count) {
        queue->next = queue->count = 0;
    }
    return true;
}
