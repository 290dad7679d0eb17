#include "base/text.h"

#include <stdbool.h>
#include <stdio.h>
#include <string.h>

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
    static const char more[] = "...";
    text[0] = '\0';
    for (size_t i = 0, used = 0; names[i] != NULL; i++) {
        bool is_last = names[i + 1] == NULL;
        const char *separator = i == 0 ? "" : is_last ? " or " : ", ";
        if (used + strlen(separator) + strlen(names[i]) + (is_last ? 1 : sizeof more) > size) {
            snprintf(text + used, size - used, "%s", more);
            return;
        }
        used += snprintf(text + used, size - used, "%s%s", separator, names[i]);
    }
}
