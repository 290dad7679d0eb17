/* Writes a canvas as a BMP of 8 bits a texel. */
#pragma once

#include "canvas.h"

/* Writes FOLDER/NAME.bmp. Ends the program when it cannot. */
void bitmap_save(const struct canvas *canvas, const char *folder, const char *name);
