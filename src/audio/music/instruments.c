#include "audio/music/instruments.h"

#include <string.h>

/* clang-format off */
const struct timbre instrument_table[INSTRUMENT_COUNT] = {
    [BASS_ROUND] = {{TONE(SQUARE, 24, 3, 0, 90, HZ(440), FILTER(LOW, 1000, 330, 110),
                          .resonance = 25)}},
    [BASS_ACID] = {{TONE(SAW, 31, 2, 0, 60, HZ(440), FILTER(LOW, 2300, 340, 70), .resonance = 65)}},
    [BASS_GROWL] = {{TONE(SAW, 22, 2, 0, 70, HZ(440), .partner = 1012, FILTER(LOW, 1500, 480, 90),
                          .resonance = 40, .drive = 2)}},
    [BASS_DEEP] = {{TONE(SINE, 27, 5, 0, 170, HZ(440), .partner = 1000, .modulation = 24)}},
    [BASS_METAL] = {{TONE(SINE, 19, 2, 0, 80, HZ(440), .partner = 3000, .modulation = 30),
                     TONE(SAW, 15, 2, 0, 60, HZ(440), FILTER(LOW, 1800, 300, 45))}},
    [LEAD_SAW] = {{TONE(SAW, 30, 10, 0, 260, HZ(440), .partner = 1005, FILTER(LOW, 4200, 2000, 260),
                        .resonance = 20, .wobble = {5, 4, 0})}},
    [LEAD_HOLLOW] = {{TONE(SQUARE, 14, 6, 0, 200, HZ(440), FILTER(LOW, 3400, 1500, 180),
                           .resonance = 25, .wobble = {6, 5, 10})}},
    [LEAD_FLUTE] = {{TONE(SINE, 20, 35, 0, 320, HZ(440), .partner = 1000, .modulation = 14,
                          .wobble = {5, 6, 18})}},
    [LEAD_FUZZ] = {{TONE(SAW, 14, 5, 0, 160, GLIDE(425, 440, 20), .partner = 502,
                         FILTER(LOW, 2600, 1500, 300), .resonance = 45, .drive = 3,
                         .wobble = {6, 7, 0})}},
    [LEAD_BELL] = {{TONE(SINE, 13, 2, 0, 700, HZ(440), .wobble = {4, 0, 30}),
                    TONE(SINE, 9, 2, 0, 450, HZ(440), .partner = 4000, .modulation = 12)}},
    [LEAD_REED] = {{TONE(SQUARE, 15, 30, 0, 260, GLIDE(428, 440, 45), FILTER(LOW, 700, 1700, 140),
                         .resonance = 50, .wobble = {5, 7, 15})}},
    [LEAD_BRASS] = {{TONE(SAW, 29, 22, 0, 220, GLIDE(432, 440, 25), .partner = 1004,
                          FILTER(LOW, 800, 3400, 70), .resonance = 25)}},
    [LEAD_ORGAN] = {{TONE(SQUARE, 11, 12, 0, 240, HZ(440), .partner = 2003,
                          FILTER(LOW, 3400, 0, 0)),
                     TONE(SINE, 11, 12, 0, 240, HZ(220), .partner = 3000, .modulation = 9)}},
    [LEAD_VIBES] = {{TONE(SINE, 19, 2, 0, 520, HZ(440), .partner = 4000, .modulation = 6,
                          .wobble = {5, 0, 45})}},
    [PLUCK_SAW] = {{TONE(SAW, 16, 2, 0, 230, HZ(440), FILTER(LOW, 3600, 600, 55),
                         .resonance = 40)}},
    [PLUCK_GLASS] = {{TONE(SINE, 10, 2, 0, 460, HZ(880), .partner = 3000, .modulation = 13)}},
    [PLUCK_CHUG] = {{TONE(SAW, 11, 2, 30, 140, HZ(220), .partner = 1498, FILTER(LOW, 2600, 700, 60),
                          .drive = 5)}},
    [PLUCK_WOOD] = {{TONE(SINE, 16, 0, 0, 210, HZ(440), .partner = 4000, .modulation = 14)}},
    [PLUCK_PIANO] = {{TONE(SINE, 13, 2, 20, 420, HZ(440), .partner = 1000, .modulation = 26)}},
    [PAD_STRINGS] = {{TONE(SAW, 9, 260, 0, 750, HZ(440), .partner = 1007,
                           FILTER(LOW, 600, 1500, 900))}},
    [PAD_CHOIR] = {{TONE(SAW, 8, 320, 0, 800, HZ(440), .partner = 1006, FILTER(BAND, 480, 780, 600),
                         .resonance = 60, .wobble = {5, 5, 0})}},
    [PAD_GLASS] = {{TONE(SINE, 5, 380, 0, 900, HZ(880), .partner = 2003, .modulation = 8,
                         .wobble = {3, 2, 25})}},
};

static const char drum_letters[] = "ksrtmhocdpx";
static const struct timbre drums[sizeof drum_letters - 1] = {
    {{TONE(SINE, 52, 0, 30, 230, GLIDE(190, 48, 18)),
      TONE(NOISE, 12, 0, 0, 20, FILTER(BAND, 2500, 0, 0))}},
    {{TONE(NOISE, 34, 0, 10, 220, FILTER(BAND, 4200, 2400, 60)),
      TONE(SINE, 26, 0, 5, 130, GLIDE(290, 175, 15))}},
    {{TONE(SINE, 20, 0, 0, 60, HZ(470), .partner = 3530, .modulation = 25)}},
    {{TONE(SINE, 38, 0, 15, 300, GLIDE(220, 115, 50)),
      TONE(NOISE, 10, 0, 0, 60, FILTER(BAND, 1200, 0, 0))}},
    {{TONE(SINE, 11, 0, 0, 420, HZ(610), .partner = 2760, .modulation = 55)}},
    {{TONE(NOISE, 13, 0, 0, 60, FILTER(HIGH, 7000, 0, 0))}},
    {{TONE(NOISE, 11, 2, 20, 260, FILTER(HIGH, 6500, 0, 0))}},
    {{TONE(NOISE, 14, 2, 20, 1900, FILTER(BAND, 8000, 5000, 900))}},
    {{TONE(SINE, 13, 0, 5, 110, GLIDE(700, 1800, 40))}},
    {{TONE(NOISE, 17, 12, 40, 150, FILTER(BAND, 5200, 2200, 90), .resonance = 45)}},
    {{TONE(NOISE, 7, 14, 0, 70, FILTER(BAND, 6800, 0, 0), .resonance = 40)}},
};
/* clang-format on */

const struct timbre *drum_of(char letter) {
    const char *found = memchr(drum_letters, letter, sizeof drum_letters - 1);
    return found != NULL ? &drums[found - drum_letters] : NULL;
}
