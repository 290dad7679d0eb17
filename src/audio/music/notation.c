#include "audio/music/notation.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum {
    LOWEST_ROOT = -5
};

struct symbol reader_take(struct reader *reader) {
    const char *at = *reader->next != '\0' ? reader->next : reader->line;
    struct symbol symbol = {0};
    if (*at == '^' || *at == '_') {
        symbol.shift = *at++ == '^' ? 1 : -1;
    }
    symbol.letter = *at++;
    for (; *at == '\'' || *at == ','; at++) {
        symbol.shift += *at == ',' ? -SEMITONES_PER_OCTAVE : SEMITONES_PER_OCTAVE;
    }
    if (isdigit((unsigned char)*at)) {
        char *end = NULL;
        reader->steps = (int)strtol(at, &end, 10);
        at = end;
    }
    symbol.steps = reader->steps;
    reader->next = at + strspn(at, " |");
    return symbol;
}

int line_steps(const char *line) {
    int steps = 0;
    for (struct reader reader = reader_of(line); *reader.next != '\0';) {
        steps += reader_take(&reader).steps;
    }
    return steps;
}

int symbol_pitch(struct symbol symbol) {
    static const int from_a_to_g[] = {9, 11, 0, 2, 4, 5, 7};
    int pitch = symbol.letter >= 'a' ? from_a_to_g[symbol.letter - 'a'] + SEMITONES_PER_OCTAVE
                                     : from_a_to_g[symbol.letter - 'A'];
    return pitch + symbol.shift;
}

static int interval(char degree, struct symbol chord) {
    switch (degree) {
    case 'T':
        return chord.letter >= 'a' ? 3 : 4;
    case 'F':
        return 7;
    case 'S':
        return 10;
    case 'O':
        return SEMITONES_PER_OCTAVE;
    default:
        return 0;
    }
}

int symbol_pitch_in_chord(struct symbol symbol, struct symbol chord) {
    int root = (symbol_pitch(chord) - LOWEST_ROOT) % SEMITONES_PER_OCTAVE + LOWEST_ROOT;
    return root + interval(symbol.letter, chord) + symbol.shift;
}
