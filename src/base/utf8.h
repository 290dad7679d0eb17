/* Shortening UTF-8 text without cutting a character in two. */
#pragma once

/* The length in bytes of the longest start of `text` within both limits, for printf's "%.*s". */
static inline int utf8_prefix_bytes(const char *text, int most_characters, int most_bytes) {
    int length = 0;
    for (int count = 0; count < most_characters && text[length] != '\0'; count++) {
        int end = length + 1;
        while ((text[end] & 0xc0) == 0x80) {
            end++;
        }
        if (end > most_bytes) {
            break;
        }
        length = end;
    }
    return length;
}

/* The two arguments of "%.*s". */
#define UTF8_CUT(text, most_bytes) utf8_prefix_bytes(text, most_bytes, most_bytes), text
