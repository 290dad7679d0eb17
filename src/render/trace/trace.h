/* The heart of the renderer: walks a bundle's rays through the grid, front to back. Every floor
 * that rises and ceiling that drops narrows the rows still open, until none is left. */
#pragma once

#include "render/trace/beam.h"

/* Covers `rows` of the first `lane_count` lanes with opaque patches, each pixel at most once a
 * layer. */
void trace_bundle(const struct tracer *tracer, int lane_count, struct rows rows);
