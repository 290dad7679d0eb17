#pragma once

/* Draws every panorama into `folder`. */
void skies_save(const char *folder);
