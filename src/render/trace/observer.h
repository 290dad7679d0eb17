/* How the tracer reports one ray's walk, for inspect.h. */
#pragma once

#include "render/window.h"

enum span_role {
    SPAN_FLOOR,
    SPAN_CEILING,
    SPAN_WALL,
    SPAN_SKY,
    SPAN_GRATE,
};

/* Told of each crossing and span of a single ray, in place of listing patches. */
struct trace_observer {
    void (*on_crossing)(void *context, struct crossing at, const struct hit *hit);
    void (*on_span)(void *context, struct crossing at, enum span_role role, struct rows rows);
    void *context;
};
