/* The little language that the music is written in.
 *
 * A line is a row of symbols: an optional ^ (sharp) or _ (flat), a letter, any number of ' (an
 * octave up) or , (down), and a length in sixteenths, which is the previous one's if left out.
 * `z` is a rest. Bar lines, |, are for the reader. What a letter means depends on the part:
 *
 *     tune            CDEFGAB from middle C, then cdefgab
 *     chords          C is C major, c is C minor
 *     bass, figure    the chord's Root, Third, Fifth, Seventh (always minor) and Octave
 *     drums, cymbals  see drum_of() */
#pragma once

enum {
    SEMITONES_PER_OCTAVE = 12,
    REST = 'z',
};

struct symbol {
    char letter;
    int shift; /* semitones, from its accidental and octave marks */
    int steps;
};

struct reader {
    const char *line, *next;
    int steps; /* of the latest symbol */
};

static inline struct reader reader_of(const char *line) {
    return (struct reader){.line = line, .next = line};
}

/* After the last symbol, `*next` is zero and the line starts again. */
struct symbol reader_take(struct reader *reader);

int line_steps(const char *line);

/* Semitones above middle C, in the tune's meaning of the letter. */
int symbol_pitch(struct symbol symbol);

/* For the bass or figure: the root is one of the twelve from the G below middle C. */
int symbol_pitch_in_chord(struct symbol symbol, struct symbol chord);
