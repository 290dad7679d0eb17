#include "generate/attempt.h"

#include "generate/decor.h"
#include "generate/fights.h"
#include "generate/layout.h"
#include "generate/loops.h"
#include "generate/supplies.h"
#include "generate/windows.h"
#include "generate/writer.h"

bool attempt_floor(struct sketch *sketch, uint32_t seed, int depth, int attempt, FILE *stream) {
    sketch_begin(sketch, seed, depth, attempt);
    sketch->graph = graph_make(&sketch->random, depth);
    if (!layout_place_rooms(sketch) || !loops_make(sketch) || !layout_add_secrets(sketch)) {
        return false;
    }
    windows_cut_inner(sketch);
    windows_cut_outer(sketch);
    for (int room = 0; room < sketch->graph.count; room++) {
        decor_add(sketch, room);
    }
    int points[MAX_ROOMS];
    fights_place(sketch, points);
    return supplies_place(sketch, points) && writer_write(sketch, stream) &&
           !sketch->pool.has_overflowed && !sketch->has_fault;
}
