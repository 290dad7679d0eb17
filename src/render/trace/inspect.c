#include "render/trace/inspect.h"

#include "render/trace/trace.h"

struct recording {
    struct inspected_step *steps;
    int count, capacity;
};

/* A ray that forks over a roof crosses some lines twice; each still makes one step. */
static struct inspected_step *find_step(struct recording *recording, struct crossing at) {
    for (int i = recording->count - 1; i >= 0; i--) {
        if (recording->steps[i].cell_x == at.x && recording->steps[i].cell_y == at.y) {
            return &recording->steps[i];
        }
    }
    return NULL;
}

static void record_crossing(void *context, struct crossing at, const struct hit *hit) {
    struct recording *recording = context;
    if (find_step(recording, at) != NULL || recording->count == recording->capacity) {
        return;
    }
    struct plane line = crossing_line(at);
    bool is_x_line = direction_axis(line.direction) == AXIS_X;
    recording->steps[recording->count++] = (struct inspected_step){
        .cell_x = at.x,
        .cell_y = at.y,
        .direction = at.direction,
        .x = is_x_line ? line.position : hit->lateral,
        .y = is_x_line ? hit->lateral : line.position,
        .depth = hit->depth,
        .scale = hit->scale,
        .texture_offset = plane_rightwards(line, hit->lateral) & FIXED_FRACTION_MASK,
    };
}

static struct inspected_span *find_span(struct inspected_step *step, enum span_role role) {
    for (int i = step->span_count - 1; i >= 0; i--) {
        if (step->spans[i].role == role) {
            return &step->spans[i];
        }
    }
    return NULL;
}

static void record_span(void *context, struct crossing at, enum span_role role, struct rows rows) {
    struct inspected_step *step = find_step(context, at);
    if (step == NULL || rows_are_empty(rows)) {
        return;
    }
    struct inspected_span *span = step->span_count < SEPARATE_SPANS ? NULL : find_span(step, role);
    if (span == NULL) {
        step->spans[step->span_count++] = (struct inspected_span){role, rows.top, rows.bottom};
    } else {
        span->top = int_min(span->top, rows.top);
        span->bottom = int_max(span->bottom, rows.bottom);
    }
}

int scene_inspect_column(const struct scene *scene, int width, int height, int column,
                         struct inspected_step *steps, int capacity) {
    struct scene opaque = *scene;
    opaque.xray = false;
    struct frame frame = frame_make(&opaque, width, height);
    struct recording recording = {.steps = steps, .capacity = capacity};
    struct trace_observer observer = {record_crossing, record_span, &recording};
    struct tracer tracer = {.frame = &frame, .column = column, .observer = &observer};
    trace_bundle(&tracer, 1, frame_rows(&frame));
    return recording.count;
}
