#include "image/bmp.h"
#include "require.h"

#include <stdlib.h>

enum {
    MOST_PIXELS = 1 << 15 /* Keeps each run quick, and still allows the widest rows. */
};

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    FILE *stream = fmemopen((void *)bytes, size, "rb");
    require(stream != NULL);
    struct bmp_header header;
    struct bitmap bitmap = {0};
    struct error error = {""};
    bool is_read = bmp_read_header(&header, stream, &error) &&
                   (header.width * header.height > MOST_PIXELS ||
                    bmp_read_pixels(&bitmap, &header, stream, COLOUR_KEY_DEFAULT, &error));
    /* Every refusal, and nothing else, names a cause. */
    require(is_read == (error.text[0] == '\0'));
    bitmap_destroy(&bitmap);
    fclose(stream);
    return 0;
}
