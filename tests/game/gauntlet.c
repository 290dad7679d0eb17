#include "gauntlet.h"

#include "base/array.h"
#include "base/text_buffer.h"

#include <string.h>

/* In these, A to D stand for the four cells of the gate, W for a wall of the room before it, P and
 * Q for two of that room's floor cells and N for one of the next room's. L and H are the heights of
 * the two rooms, and # is the room's number. */
static const struct gate {
    const char *places, *events;
    int rise;
} gates[GAUNTLET_GATE_TYPES] = {
    {"B door=yes tag=d#\nW switch=e#", "e# = open d#", 0},
    {"B door=yes tag=d#\nW switch=e# key=red\nP thing=key-red", "e# = wait 1, open d#", 0},
    {"A..B lift=H\nC..D z=H\nB thing=shells", "", 3},
    {"A lift=H\nB..D z=H", "", -2},
    {"A teleport=t#\nB wall=brick\nC..D z=H\nN tag=t# facing=north", "", 1},
    {"A..D z=-30 damage=100 tag=b#\nP thing=tank switch=e#", "e# = hurt b# 0, floor b# L 8", 0},
    {"B door=yes tag=d#\nP trigger=e#\nQ thing=guard tag=w# event=f#",
     "e# = spawn w#\nf# = open d#", 0},
    {"B..C tag=c# top=T\nP trigger=e#", "e# = crush c#", 0},
    {"D door=yes tag=d#\nW switch=e# repeat=yes", "e# = open d#, wait 3, close d#", 0},
    {"B tag=l# trigger=e# repeat=yes\nC..D z=H", "e# = floor l# H 2, wait 4, floor l# L 2", 2},
    {"B cracked=yes tag=c#\nP thing=health-small event=e#", "e# = shake, breach c#", 0},
    {"B tag=s# top=L\nW switch=e#", "e# = ceiling s# T", 0},
    {"A z=H tag=l#\nB..D z=H\nW switch=e# repeat=yes", "e# = floor l# L 3, wait 4, floor l# H", 2},
};

struct room {
    int number, z;
    const struct gate *gate;
    int wall_x, wall_y, floor_x, floor_y;
};

static void print_for(FILE *stream, const char *text, const struct room *room) {
    int left = room->number * GAUNTLET_ROOM_SPACING + 1;
    for (; *text != '\0'; text++) {
        if (*text >= 'A' && *text <= 'D') {
            fprintf(stream, "%d,%d", left + 6 + *text - 'A', GAUNTLET_GATE_ROW);
        } else if (*text == 'W') {
            fprintf(stream, "%d,%d", left + room->wall_x, room->wall_y);
        } else if (*text == 'P' || *text == 'Q') {
            fprintf(stream, "%d,%d", left + room->floor_x,
                    *text == 'P' ? room->floor_y : 6 - room->floor_y);
        } else if (*text == 'N') {
            fprintf(stream, "%d,%d", left + GAUNTLET_ROOM_SPACING, GAUNTLET_GATE_ROW);
        } else if (strchr("LHT", *text)) {
            fprintf(stream, "%d", room->z + (*text == 'H' ? room->gate->rise : *text == 'T'));
        } else {
            fprintf(stream, *text == '#' ? "%d" : "%c", *text == '#' ? room->number : *text);
        }
    }
    fputc('\n', stream);
}

static void print_map(FILE *stream, int room_count) {
    for (int y = 0; y < 7; y++) {
        for (int x = 0; x < room_count * GAUNTLET_ROOM_SPACING + 3; x++) {
            bool is_room = y % 6 != 0 && (x - 1) % GAUNTLET_ROOM_SPACING < 6;
            bool is_inside = x > 0 && x < room_count * GAUNTLET_ROOM_SPACING + 2;
            fputc(is_inside && (is_room || y == GAUNTLET_GATE_ROW) ? '.' : '#', stream);
        }
        fputc('\n', stream);
    }
}

const struct level *gauntlet_level(uint32_t seed, int room_count) {
    struct random random = {seed};
    struct room rooms[16];
    struct text_buffer text;
    ck_assert(room_count < ARRAY_LENGTH(rooms) && text_buffer_open(&text));
    print_map(text.stream, room_count);
    fputs("[places]\n1,3 start=east\n", text.stream);
    int z = 0, end = room_count * GAUNTLET_ROOM_SPACING + 1;
    for (int i = 0; i < room_count; i++) {
        int type = i == 0 ? (int)seed % GAUNTLET_GATE_TYPES
                          : random_between(&random, 0, GAUNTLET_GATE_TYPES - 1);
        rooms[i] = (struct room){i, z, .gate = &gates[type]};
        rooms[i].wall_x = random_between(&random, 0, 5);
        rooms[i].wall_y = 6 * random_between(&random, 0, 1);
        rooms[i].floor_x = random_between(&random, 1, 4);
        rooms[i].floor_y = 2 + 2 * random_between(&random, 0, 1);
        fprintf(text.stream, "%d,1..%d,5 z=%d top=%d\n", i * GAUNTLET_ROOM_SPACING + 1, end, z,
                z + 5);
        print_for(text.stream, rooms[i].gate->places, &rooms[i]);
        if (random_between(&random, 0, 1)) {
            static const char *const robots[] = {"guard", "rusher", "drone"};
            fprintf(text.stream, "%d,5 thing=%s\n", i * GAUNTLET_ROOM_SPACING + 6,
                    robots[random_between(&random, 0, 2)]);
        }
        z += rooms[i].gate->rise;
    }
    fprintf(text.stream, "%d,1..%d,5 z=%d top=%d\n%d,1 exit=yes\n[events]\n", end, end, z, z + 5,
            end);
    for (int i = 0; i < room_count; i++) {
        print_for(text.stream, rooms[i].gate->events, &rooms[i]);
    }
    ck_assert(text_buffer_close(&text));
    const struct level *level = arena_level(text.text);
    free(text.text);
    return level;
}
