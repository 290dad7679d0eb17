/* A beam is neighbouring rays of a bundle that have met the same things so far, with the rows that
 * are still open to them. These functions turn what a beam passes into patches. */
#pragma once

#include "render/surfaces/billboard.h"
#include "render/trace/observer.h"
#include "render/trace/room.h"

struct tracer {
    const struct frame *frame;
    struct patches *patches;
    int bundle;                 /* counted from the panel's left */
    int column;                 /* of the bundle's first lane */
    const uint16_t *billboards; /* indices of those in the bundle, nearest first */
    int billboard_count;
    bool *billboards_drawn;
    const uint16_t *decals; /* indices of those in the panel */
    int decal_count;
    const struct trace_observer *observer; /* or NULL */
};

struct beam {
    struct ray *rays; /* by lane */
    struct lanes lanes;
    struct window window;
    struct room room;
    int cell;                     /* what the cell that the rays are in holds */
    layer_set layers;             /* where its floors, walls and ceilings show */
    fixed clearance;              /* all its open rows run higher than this from here on */
    int forks;                    /* roofs that it has parted from a beam to pass over */
    bool is_inside_wall;          /* x-ray has gone in, and not yet come out */
    int next_billboard;           /* all its rays have passed the tracer's earlier ones */
    fixed sprites_done_to[LANES]; /* a depth */
};

/* Where the height `z` lands in each lane. `hits` is indexed by lane, here and below. */
struct edge beam_project(const struct tracer *tracer, const struct beam *beam,
                         const struct hit *hits, fixed z);

/* Each of these adds what lies before `hits`. Floors and ceilings leave the window. */
void beam_pass_sprites(const struct tracer *tracer, struct beam *beam, const struct hit *hits);
void beam_pass_floor(const struct tracer *tracer, struct beam *beam, const struct hit *hits);
void beam_pass_ceiling(const struct tracer *tracer, struct beam *beam, const struct hit *hits);

void beam_add_wall(const struct tracer *tracer, const struct beam *beam,
                   const struct window *window, const struct face *face, const struct hit *hits);
void beam_add_grate(const struct tracer *tracer, const struct beam *beam,
                    const struct window *window, const struct face *face, const struct hit *hits,
                    layer_set layers);

/* Fills the window out to the horizon, with any sprites and the room's floor and ceiling or sky. */
void beam_end(const struct tracer *tracer, struct beam *beam);
