#include "bot/cell_queue.h"

#include <stdlib.h>

bool cell_queue_create(struct cell_queue *queue, int cell_count) {
    *queue =
        (struct cell_queue){calloc(cell_count, sizeof *queue->cells),
                            calloc(cell_count, sizeof *queue->is_queued), .capacity = cell_count};
    return queue->cells && queue->is_queued;
}

void cell_queue_destroy(struct cell_queue *queue) {
    free(queue->cells);
    free(queue->is_queued);
}

void cell_queue_add(struct cell_queue *queue, int cell) {
    if (!queue->is_queued[cell]) {
        queue->is_queued[cell] = true;
        queue->cells[(queue->head + queue->count++) % queue->capacity] = cell;
    }
}

int cell_queue_take(struct cell_queue *queue) {
    int cell = queue->cells[queue->head];
    queue->head = (queue->head + 1) % queue->capacity;
    queue->count--;
    queue->is_queued[cell] = false;
    return cell;
}
