/* Cells that wait their turn in a search which may come back to them. None is in it twice. */
#pragma once

#include <stdbool.h>

struct cell_queue {
    int *cells; /* a ring */
    bool *is_queued;
    int capacity, head, count;
};

/* For cells that are numbered from 0. False when out of memory; destroy it whatever the result. */
bool cell_queue_create(struct cell_queue *queue, int cell_count);
void cell_queue_destroy(struct cell_queue *queue);

void cell_queue_add(struct cell_queue *queue, int cell);
/* It must not be empty. */
int cell_queue_take(struct cell_queue *queue);
