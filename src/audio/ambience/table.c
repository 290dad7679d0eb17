#include "audio/ambience/table.h"

#define ENDLESS(shape, percent, ...) TONE(shape, percent, 20, 0, 50, __VA_ARGS__)

/* clang-format off */
const struct tone ambience_table[AMBIENCE_COUNT][AMBIENCE_TONES] = {
    [AMBIENCE_HUM] = {
        ENDLESS(SAW, 6, HZ(60), .partner = 2006, FILTER(LOW, 380, 0, 0), .resonance = 35),
        ENDLESS(NOISE, 5, FILTER(BAND, 700, 0, 0), .repeat = {1700, 0, 30, 0, 15})},
    [AMBIENCE_THROB] = {
        ENDLESS(SAW, 11, HZ(49), .partner = 1015, FILTER(LOW, 300, 0, 0), .resonance = 55,
                .wobble = {2, 0, 55}),
        ENDLESS(SINE, 2, HZ(392), .partner = 1498, .modulation = 12,
                .repeat = {1500, 0, 70, 1, 0})},
    [AMBIENCE_ELECTRIC] = {
        ENDLESS(SAW, 9, HZ(100), FILTER(BAND, 1500, 0, 0), .resonance = 45,
                .repeat = {140, 0, 45, 0, 20}),
        ENDLESS(NOISE, 9, HZ(5000), FILTER(BAND, 4500, 0, 0), .wobble = {50, 0, 90},
                .repeat = {1300, 40, 90, 30, 30})},
    [AMBIENCE_COMPUTER] = {
        ENDLESS(SAW, 5, HZ(120), .partner = 1503, FILTER(LOW, 520, 0, 0)),
        ENDLESS(SINE, 5, HZ(1900), .repeat = {520, 22, 90, 40, 0})},
    [AMBIENCE_FAN] = {
        ENDLESS(NOISE, 24, FILTER(LOW, 620, 0, 0), .resonance = 35, .wobble = {9, 0, 60}),
        ENDLESS(SAW, 3, HZ(81), FILTER(LOW, 420, 0, 0), .wobble = {9, 8, 40})},
    [AMBIENCE_CLANK] = {
        ENDLESS(SINE, 12, HZ(170), .partner = 2760, .modulation = 60,
                .repeat = {1900, 130, 65, 35, 0}),
        ENDLESS(NOISE, 11, FILTER(BAND, 520, 0, 0), .resonance = 65,
                .repeat = {190, 50, 25, 0, 25})},
    [AMBIENCE_DRIP] = {
        ENDLESS(SINE, 14, GLIDE(750, 1900, 40), .repeat = {1500, 24, 65, 22, 0}),
        ENDLESS(SINE, 6, GLIDE(1300, 2700, 30), .repeat = {2300, 16, 75, 25, 0}, .delay_ms = 600)},
    [AMBIENCE_WATER] = {
        ENDLESS(NOISE, 9, FILTER(BAND, 1000, 0, 0), .resonance = 55, .repeat = {110, 0, 55, 0, 45}),
        ENDLESS(SINE, 9, GLIDE(700, 1700, 40), .repeat = {800, 20, 90, 40, 0})},
    [AMBIENCE_BUBBLE] = {
        ENDLESS(SINE, 12, GLIDE(150, 520, 70), .repeat = {340, 40, 85, 40, 0}),
        ENDLESS(NOISE, 18, FILTER(LOW, 240, 0, 0), .resonance = 45,
                .repeat = {260, 0, 60, 0, 30})},
    [AMBIENCE_FIRE] = {
        ENDLESS(NOISE, 30, FILTER(LOW, 340, 0, 0), .repeat = {130, 0, 55, 0, 35}),
        ENDLESS(NOISE, 15, FILTER(BAND, 2800, 0, 0), .resonance = 45,
                .repeat = {130, 3, 98, 0, 55})},
    [AMBIENCE_WIND] = {
        ENDLESS(NOISE, 17, FILTER(BAND, 430, 0, 0), .resonance = 50,
                .repeat = {2200, 0, 65, 0, 40}),
        ENDLESS(NOISE, 3, FILTER(BAND, 950, 0, 0), .resonance = 93,
                .repeat = {3100, 0, 85, 0, 30})},
};
/* clang-format on */
