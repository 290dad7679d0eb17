#include "audio/music/sequencer.h"

#include "base/array.h"

#include <string.h>

enum {
    STEPS_PER_BEAT = 4,
    ECHO_STEPS = 3,
    FILL_STEPS = 2 * STEPS_PER_BEAT,
    A_ABOVE_MIDDLE_C = 9,
    LOWEST_PAD_NOTE = -5,
    BASS_SHIFT = -2 * SEMITONES_PER_OCTAVE,
};

#define ECHO_AMOUNT FIXED(3, 10)
#define PAD_SPREAD FIXED(3, 5)
#define FIGURE_PAN FIXED(-2, 5)
#define CYMBAL_PAN FIXED(3, 10)

/* Two beats each; one of them ends every passage. */
static const char *const fills[] = {"s1 s t'2 t t,", "k2 s1 s z s s s", "t'1 t' t2 t,1 t, s2"};

static bool is_playing(enum scoring scoring, enum part part) {
    switch (scoring) {
    case SCORING_QUIET:
        return part == PART_CHORDS || part == PART_FIGURE;
    case SCORING_GROOVE:
        return part != PART_TUNE;
    case SCORING_BREAK:
        return part == PART_CHORDS || part == PART_TUNE || part == PART_BASS;
    case SCORING_RHYTHM:
        return part == PART_BASS || part == PART_DRUMS || part == PART_CYMBALS;
    default:
        return true;
    }
}

/* For up to eight octaves either way. The table is 2 to the power of each twelfth. */
static fixed pitch_ratio(int semitones) {
    static const fixed equal_temperament[SEMITONES_PER_OCTAVE] = {
        65536, 69433, 73562, 77936, 82570, 87480, 92682, 98193, 104032, 110218, 116772, 123715};
    int raised = semitones + 8 * SEMITONES_PER_OCTAVE;
    int64_t ratio = equal_temperament[raised % SEMITONES_PER_OCTAVE];
    return (fixed)((ratio << (raised / SEMITONES_PER_OCTAVE)) >> 8);
}

/* Notes on the beat are stressed, and no two are quite alike. */
static void strike(struct sequencer *sequencer, const struct timbre *timbre, struct note note) {
    fixed stress = sequencer->step % STEPS_PER_BEAT == 0 ? FIXED_ONE : FIXED(5, 6);
    note.gain = stress - random_between(&sequencer->synth.random, 0, FIXED(1, 10));
    note.brightness = note.gain;
    synth_play(&sequencer->synth, timbre, &note);
}

static void play_drum(struct sequencer *sequencer, struct symbol symbol, fixed pan) {
    /* An octave mark tunes a drum by a fourth. */
    fixed pitch = pitch_ratio(symbol.shift * 5 / SEMITONES_PER_OCTAVE);
    strike(sequencer, drum_of(symbol.letter), (struct note){.pitch = pitch, .pan = pan});
}

/* Lets go half a step early, so that repeated notes stand apart. */
static void play_note(struct sequencer *sequencer, enum instrument instrument, int pitch,
                      int held_steps, fixed pan) {
    struct note note = {
        .pitch = pitch_ratio(pitch + sequencer->song->transposition - A_ABOVE_MIDDLE_C),
        .pan = pan,
        .hold_ms = (2 * held_steps - 1) * sequencer->step_frames / (2 * FRAMES_PER_MS),
    };
    strike(sequencer, &instrument_table[instrument], note);
}

/* Keeping every chord within the same octave makes the voices move by small steps. */
static void play_chord(struct sequencer *sequencer, struct symbol chord) {
    for (int i = 0; i < 3; i++) {
        int pitch = symbol_pitch_in_chord((struct symbol){.letter = "RTF"[i]}, chord);
        int above = (pitch - LOWEST_PAD_NOTE + SEMITONES_PER_OCTAVE) % SEMITONES_PER_OCTAVE;
        play_note(sequencer, sequencer->song->pad, LOWEST_PAD_NOTE + above, chord.steps,
                  (i - 1) * PAD_SPREAD);
    }
}

static void play_symbol(struct sequencer *sequencer, enum part part, struct symbol symbol) {
    const struct song *song = sequencer->song;
    struct symbol chord = sequencer->parts[PART_CHORDS].symbol;
    if (part == PART_CHORDS) {
        play_chord(sequencer, symbol);
    } else if (part == PART_TUNE) {
        enum instrument lead = sequencer->scoring == SCORING_FULL ? song->lead : song->second_lead;
        int held_steps = lead == LEAD_BELL ? 1 : symbol.steps; /* a bell cannot be held */
        play_note(sequencer, lead, symbol_pitch(symbol), held_steps, 0);
    } else if (part == PART_BASS) {
        int pitch = symbol_pitch_in_chord(symbol, chord) + BASS_SHIFT;
        play_note(sequencer, song->bass, pitch, symbol.steps, 0);
    } else if (part == PART_FIGURE) {
        play_note(sequencer, song->figure, symbol_pitch_in_chord(symbol, chord), 0, FIGURE_PAN);
    } else {
        play_drum(sequencer, symbol, part == PART_CYMBALS ? CYMBAL_PAN : 0);
    }
}

static void begin_passage(struct sequencer *sequencer) {
    const struct song *song = sequencer->song;
    const char *passage = *sequencer->next_passage != '\0' ? sequencer->next_passage : song->form;
    const char *const *lines = song->sections[passage[0] - 'A'];
    sequencer->scoring = (unsigned char)passage[1];
    sequencer->next_passage = passage + 2 + strspn(passage + 2, " ");
    sequencer->step = 0;
    sequencer->step_count = line_steps(lines[PART_CHORDS]);
    for (int part = 0; part < PART_COUNT; part++) {
        sequencer->parts[part] = (struct part_cursor){.reader = reader_of(lines[part])};
    }
    if (is_playing(sequencer->scoring, PART_CYMBALS)) {
        play_drum(sequencer, (struct symbol){.letter = 'c'}, -CYMBAL_PAN);
    }
}

static void play_step(struct sequencer *sequencer) {
    if (sequencer->step == sequencer->step_count) {
        begin_passage(sequencer);
    }
    if (sequencer->step == sequencer->step_count - FILL_STEPS) {
        int choice = random_between(&sequencer->synth.random, 0, ARRAY_LENGTH(fills) - 1);
        sequencer->parts[PART_DRUMS] = (struct part_cursor){.reader = reader_of(fills[choice])};
    }
    for (int part = 0; part < PART_COUNT; part++) {
        struct part_cursor *cursor = &sequencer->parts[part];
        if (cursor->steps_left == 0) {
            cursor->symbol = reader_take(&cursor->reader);
            cursor->steps_left = cursor->symbol.steps;
            if (cursor->symbol.letter != REST && is_playing(sequencer->scoring, part)) {
                play_symbol(sequencer, part, cursor->symbol);
            }
        }
        cursor->steps_left--;
    }
    int swing = sequencer->step_frames * sequencer->song->swing / 100;
    sequencer->frames_to_step += sequencer->step_frames + (sequencer->step % 2 ? -swing : swing);
    sequencer->step++;
}

void sequencer_start(struct sequencer *sequencer, const struct song *song) {
    synth_silence(&sequencer->synth);
    sequencer->song = song;
    if (song != NULL) {
        sequencer->next_passage = song->form;
        sequencer->step = sequencer->step_count = sequencer->frames_to_step = 0;
        sequencer->step_frames = 60 * AUDIO_RATE / (song->beats_per_minute * STEPS_PER_BEAT);
        sequencer->synth.echo = (struct echo){ECHO_STEPS * sequencer->step_frames, ECHO_AMOUNT};
    }
}

void sequencer_mix(struct sequencer *sequencer, struct block *out) {
    if (sequencer->frames_to_step <= 0) {
        play_step(sequencer);
    }
    sequencer->frames_to_step -= BLOCK_FRAMES;
    synth_mix(&sequencer->synth, out);
}
