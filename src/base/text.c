#include "base/text.h"

void text_make_printable(char *text) {
    for (unsigned char *byte = (unsigned char *)text; *byte != '\0'; byte++) {
        if (*byte < ' ' || *byte == 0x7f) {
            *byte = '?';
        } else if (byte[0] == 0xc2 && byte[1] >= 0x80 && byte[1] <= 0x9f) {
            byte[0] = byte[1] = '?'; /* U+0080 to U+009F are controls too. */
        }
    }
}
