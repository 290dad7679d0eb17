/* The colours that the game draws at full brightness. Each is the twin of a shared colour: too
 * near it for the eye to tell, but unlike every shared colour in RGB555. */
#pragma once

#include "canvas.h"

/* The twin of a palette_index(), as 0xRRGGBB. Ends the program when it has none. */
uint32_t glowing_rgb(int index);

/* Every glowing colour, a ramp to a row. The caller destroys it. */
struct canvas glowing_swatch(void);
