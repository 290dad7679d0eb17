#include "image/format.h"
#include "image/xpm.h"
#include "require.h"

#include <stdlib.h>

enum {
    MOST_PIXELS = 1 << 15 /* Keeps each run quick, and still allows the widest rows. */
};

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    if (image_format_of(bytes, size) != IMAGE_FORMAT_XPM) {
        return 0;
    }
    FILE *stream = fmemopen((void *)bytes, size, "rb");
    require(stream != NULL);
    struct bitmap bitmap;
    struct error error = {""};
    bool is_read = xpm_read(&bitmap, stream, false, &error);
    if (is_read && bitmap.image.width * bitmap.image.height <= MOST_PIXELS) {
        rewind(stream);
        is_read = xpm_read(&bitmap, stream, true, &error);
    }
    /* Every refusal, and nothing else, names a cause. */
    require(is_read == (error.text[0] == '\0'));
    bitmap_destroy(&bitmap);
    fclose(stream);
    return 0;
}
