/* Usage: png-to-ppm FILE.png
 * Lets the suite compare the game's --screenshot with the monitor; Python cannot read a PNG. */
#include <err.h>
#include <png.h>
#include <stdlib.h>

int main(int argc, char **argv) {
    png_image image = {.version = PNG_IMAGE_VERSION};
    if (argc != 2 || !png_image_begin_read_from_file(&image, argv[1])) {
        errx(EXIT_FAILURE, "cannot open the image: %s", image.message);
    }
    image.format = PNG_FORMAT_RGB;
    size_t size = PNG_IMAGE_SIZE(image);
    void *pixels = malloc(size);
    if (!pixels || !png_image_finish_read(&image, NULL, pixels, 0, NULL)) {
        errx(EXIT_FAILURE, "cannot read the image: %s", image.message);
    }
    printf("P6\n%u %u\n255\n", image.width, image.height);
    fwrite(pixels, 1, size, stdout);
    free(pixels);
}
