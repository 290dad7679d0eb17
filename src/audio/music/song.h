/* A piece of music, as it is written down. The lines are in the language of notation.h. */
#pragma once

#include "audio/music/instruments.h"
#include "audio/music/music.h"

/* A line that is shorter than its section repeats. */
enum part {
    PART_CHORDS, /* its length is the section's, and its first chord's is a bar's */
    PART_TUNE,
    PART_BASS,
    PART_FIGURE,
    PART_DRUMS,
    PART_CYMBALS,
    PART_COUNT,
};

enum {
    SECTION_COUNT = 3
};

/* Who plays a section. */
enum scoring {
    SCORING_QUIET = '1',  /* chords and figure */
    SCORING_GROOVE = '2', /* all but the tune */
    SCORING_FULL = '3',   /* everyone */
    SCORING_ANSWER = '4', /* everyone, with the tune on the second lead */
    SCORING_BREAK = '5',  /* the second lead, chords and bass */
    SCORING_RHYTHM = '6', /* bass, drums and cymbals */
};

struct song {
    int beats_per_minute; /* at least 70, or the echo would not fit */
    int swing;            /* percent of a step by which every second one is late */
    int transposition;    /* semitones */
    enum instrument lead, second_lead, bass, figure, pad;
    /* Played round and round: a section's letter and a scoring, such as "A1 A3 B3". */
    const char *form;
    const char *sections[SECTION_COUNT][PART_COUNT];
};

/* NULL for MUSIC_NONE. */
const struct song *song_of(enum music music);
