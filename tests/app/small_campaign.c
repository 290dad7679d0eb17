/* Takes the place of the built-in campaign at link time, for tests that start the game hundreds of
 * times and do not care what its levels hold. Lighting a real one would be most of their time. */
#include "driver.h"

#include "base/array.h"
#include "level/campaign.h"

/* The guard, who is walled in, gives each level's game a hash of its own. */
#define ROOM(number)                                                                               \
    CORRIDOR_HEAD "# wall=brick\ng like=. thing=guard facing=" #number "\n[map]\n"                 \
                  "#################\n"                                                            \
                  "#.............#g#\n"                                                            \
                  "#.@..........E###\n"                                                            \
                  "#.............###\n"                                                            \
                  "#################\n"
#define LEVEL(number)                                                                              \
    { #number ".level", ROOM(number), sizeof ROOM(number) - 1 }

const struct embedded_file campaign_levels[] = {
    LEVEL(1), LEVEL(2), LEVEL(3), LEVEL(4), LEVEL(5), LEVEL(6), LEVEL(7), LEVEL(8),
};
#define MANIFEST "levels = 1.level, 2.level, 3.level, 4.level, 5.level, 6.level, 7.level, 8.level"

const struct embedded_file campaign_manifests[] = {{"pack.ini", MANIFEST, sizeof MANIFEST - 1}};
const int campaign_level_count = ARRAY_LENGTH(campaign_levels);
