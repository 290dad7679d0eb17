/* The pictures of data/ui. */
#pragma once

/* Draws the fonts, the icons and the logos into `folder`. */
void interface_save(const char *folder);

void logos_save(const char *folder);
