/* Plays a song for ever. */
#pragma once

#include "audio/music/notation.h"
#include "audio/music/song.h"
#include "audio/synth/synth.h"

struct part_cursor {
    struct reader reader;
    struct symbol symbol; /* the latest */
    int steps_left;       /* of that */
};

struct sequencer {
    struct synth synth;
    const struct song *song;
    const char *next_passage; /* in the song's form */
    enum scoring scoring;
    int step, step_count; /* in this passage */
    int step_frames, frames_to_step;
    struct part_cursor parts[PART_COUNT];
};

/* Cuts off what was playing. With NULL, it may not be mixed until it is started again. */
void sequencer_start(struct sequencer *sequencer, const struct song *song);

/* Writes the next block. */
void sequencer_mix(struct sequencer *sequencer, struct block *out);
