/* Levels written inline, for the tests of anything that needs one. */
#pragma once

#include "base/random.h"
#include "world/mover.h"

/* A native level up to its [map] heading, so the first row is on line FIXTURE_FIRST_ROW. */
#define FIXTURE_HEAD                                                                               \
    "raybreach level 1\n[legend]\n"                                                                \
    "# wall=brick\nH wall=brick top=2.5\n"                                                         \
    ". top=1\nT top=3\n, ceiling=sky\n"                                                            \
    "1 z=0.25 top=3\n2 z=0.5 top=3\n3 z=0.75 top=3\n4 z=1 ceiling=sky\n"                           \
    "_ z=-2 top=3\nv z=-0.25 ceiling=sky\n"                                                        \
    "c top=0.5\nd z=-2 top=0.5\nx top=0.4\nw z=0.25 top=0.75 roof=2\n"                             \
    "D door=yes z=0\nR door=yes key=red z=0\nB door=yes key=blue z=0\n= grate=yes z=0\n"           \
    "S wall=brick secret=yes z=0\n% cracked=yes z=0\n"                                             \
    "@ start=east\nE exit=yes\nr thing=key-red\nb thing=key-blue\n"                                \
    "h thing=key-red difficulty=hard\no thing=barrel\nL thing=breacher\np thing=plant\n[map]\n"

enum {
    FIXTURE_FIRST_ROW = 33
};

struct fixture {
    struct level level;
    struct world world;
};

bool level_read(struct level *level, const char *text, struct report *report);

/* Each fails the test if the level has an error. */
void level_expect(struct level *level, const char *text);
void fixture_create(struct fixture *fixture, const char *text);
/* A square of every kind of cell, with the start in its top-left corner. */
void fixture_create_random(struct fixture *fixture, struct random *random, int side);
void fixture_destroy(struct fixture *fixture);

/* Has nobody in the way of anything. */
extern const struct world_observer empty_observer;
