/* Prints the definitions for base/tables.h, so that the game needs no floating point for them. */
#include "base/tables.h"

#include <math.h>
#include <stdio.h>

static double sine(double position) {
    return sin(position * M_PI_2);
}

static double arctangent(double position) {
    return atan(position) / M_PI_2;
}

static double reciprocal(double position) {
    return 1 / (1 + position);
}

static void print_table(const char *name, double (*function)(double)) {
    printf("\nconst int32_t %s[TABLE_LENGTH] = {\n", name);
    for (int i = 0; i < TABLE_LENGTH; i++) {
        printf("    %ld,\n", lround(ldexp(function((double)i / TABLE_STEPS), 30)));
    }
    puts("};");
}

int main(void) {
    puts("#include \"base/tables.h\"");
    print_table("sine_table", sine);
    print_table("arctangent_table", arctangent);
    print_table("reciprocal_table", reciprocal);
    return fflush(stdout) != 0 || ferror(stdout);
}
