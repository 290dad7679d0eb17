#pragma once

/* Replaces control characters in UTF-8 text with '?', so that no name can steer a terminal. */
void text_make_printable(char *text);
