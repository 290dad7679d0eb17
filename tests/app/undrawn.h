/* Lighting a level and making its mipmaps is most of what starting the game costs, and only drawing
 * reads the results. A test that starts the game again and again, and never draws, can do without.
 */
#pragma once

#include <check.h>
#include <stdbool.h>

/* While this is on, levels are read and their pictures decoded as ever, but each picture is cut
 * down to a texel for each frame, and the light is that of one cell. Drawing fails the test. */
void undrawn_set(bool is_on);

/* Turns it on at the start of each test. */
void undrawn_use(TCase *tests);
