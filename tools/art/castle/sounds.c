/* The castle's sounds, as 16-bit WAV files. Each is a function of the time in seconds. */
#include "base/array.h"
#include "castle.h"
#include "little_endian.h"
#include "paint/maths.h"
#include "paint/noise.h"

#include <err.h>
#include <limits.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    RATE = 16000
};

static double hiss(double time) {
    return 2 * noise_white((int)(time * RATE), 0, 1) - 1;
}

/* Struck metal, whose overtones are out of tune with each other and die sooner the higher they are.
 */
static double strike(double time, double hertz, double seconds) {
    static const double overtones[] = {0.5, 1, 1.19, 1.51, 2, 2.74, 3.76};
    double sum = 0;
    for (int i = 0; i < ARRAY_LENGTH(overtones) && time >= 0; i++) {
        sum += sin(2 * M_PI * hertz * overtones[i] * time) * exp(-time * overtones[i] / seconds);
    }
    return sum / ARRAY_LENGTH(overtones);
}

/* `count` small blows, about `gap` seconds apart. */
static double rattle(double time, int count, double gap, double hertz) {
    double sum = 0;
    for (int i = 0; i < count; i++) {
        double since = time - gap * (i + 0.6 * noise_white(i, 0, 2));
        sum += strike(since, hertz * (0.7 + 0.6 * noise_white(i, 1, 2)), 0.07);
    }
    return sum;
}

static double bell(double time) {
    return strike(time, 294, 0.8);
}

static double chains(double time) {
    return 0.6 * rattle(time, 18, 0.07, 900) + 0.25 * sin(2 * M_PI * 55 * time) * (1 + hiss(time));
}

static double clatter(double time) {
    return rattle(time, 9, 0.08, 1300) * exp(-1.5 * time);
}

static double twang(double time) {
    double phase = 2 * M_PI * (120 * time + 2 * (1 - exp(-30 * time)));
    return 0.7 * sin(phase + 2 * sin(2 * phase) * exp(-14 * time)) * exp(-11 * time) +
           0.5 * hiss(time) * exp(-50 * time);
}

static double squeak(double time) {
    double chirp = fmod(time, 0.1);
    return 0.4 * sin(2 * M_PI * (4200 - 9000 * chirp) * chirp) * pow(sin(M_PI * chirp / 0.1), 4);
}

static void put_header(FILE *file, uint32_t count) {
    fputs("RIFF", file);
    put_little_endian(file, 36 + 2 * count, 4);
    fputs("WAVEfmt ", file);
    put_little_endian(file, 16, 4);
    put_little_endian(file, 1, 2); /* PCM */
    put_little_endian(file, 1, 2); /* channel */
    put_little_endian(file, RATE, 4);
    put_little_endian(file, 2 * RATE, 4);
    put_little_endian(file, 2, 2);
    put_little_endian(file, 16, 2);
    fputs("data", file);
    put_little_endian(file, 2 * count, 4);
}

static void save_sound(double (*wave)(double time), double seconds, const char *folder,
                       const char *name) {
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/%s.wav", folder, name);
    FILE *file = fopen(path, "wb");
    if (!file) {
        err(EXIT_FAILURE, "%s", path);
    }
    int count = (int)(seconds * RATE);
    put_header(file, count);
    for (int i = 0; i < count; i++) {
        double fade = smooth_step(count, 0.8 * count, i);
        put_little_endian(file, (uint16_t)lround(30000 * fade * tanh(1.5 * wave((double)i / RATE))),
                          2);
    }
    if (ferror(file) || fclose(file) != 0) {
        err(EXIT_FAILURE, "%s", path);
    }
}

void castle_sounds_save(const char *folder) {
    save_sound(bell, 2.5, folder, "bell");
    save_sound(chains, 1.4, folder, "chains");
    save_sound(clatter, 0.9, folder, "clatter");
    save_sound(twang, 0.35, folder, "twang");
    save_sound(squeak, 0.3, folder, "squeak");
}
