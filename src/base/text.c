#include "base/text.h"

#include <stdio.h>

void text_make_printable(char *text) {
    for (unsigned char *byte = (unsigned char *)text; *byte != '\0'; byte++) {
        if (*byte < ' ' || *byte == 0x7f) {
            *byte = '?';
        } else if (byte[0] == 0xc2 && byte[1] >= 0x80 && byte[1] <= 0x9f) {
            byte[0] = byte[1] = '?'; /* U+0080 to U+009F are controls too. */
        }
    }
}

void text_list_choices(char *text, size_t size, const char *const *names) {
    text[0] = '\0';
    for (size_t i = 0, used = 0; names[i] != NULL && used < size; i++) {
        const char *separator = names[i + 1] == NULL ? " or " : ", ";
        used += snprintf(text + used, size - used, "%s%s", i > 0 ? separator : "", names[i]);
    }
}
