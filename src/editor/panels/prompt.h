/* One line of UTF-8 that is being typed. All zero is empty. */
#pragma once

#include "editor/commands.h"

#include <stdbool.h>

enum {
    PROMPT_BYTES = 4096
};

struct prompt {
    char text[PROMPT_BYTES];
    int caret; /* in bytes */
};

/* False if the text is too long. */
bool prompt_begin(struct prompt *prompt, const char *text);

/* A code point. Control characters are ignored. */
void prompt_type(struct prompt *prompt, int character);

/* Paging up and down changes the character at the caret, which is how a pad types. */
void prompt_command(struct prompt *prompt, enum editor_command command);
