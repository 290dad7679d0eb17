/* A BMP is a file header, an info header, perhaps bit masks, a palette, a gap, then the pixels. */
#include "image/bmp.h"
#include "image/bmp_bytes.h"
#include "image/format.h"

#include <stdlib.h>

/* Sizes in bytes. The info headers from 16 bytes up each extend the one before. */
enum {
    FILE_HEADER_SIZE = 14,
    INFO_SIZE_OS2 = 12,
    INFO_SIZE_SHORTEST_EXTENSIBLE = 16,
    INFO_SIZE_WITHOUT_MASKS = 40,
    INFO_SIZE_LONGEST = 124,
};

enum compression {
    COMPRESSION_NONE,
    COMPRESSION_RLE8,
    COMPRESSION_RLE4,
    COMPRESSION_MASKS, /* at 1 bit, OS/2's Huffman coding */
    COMPRESSION_JPEG,  /* at 24 bits, OS/2's RLE24 */
    COMPRESSION_PNG,
    COMPRESSION_ALPHA_MASKS,
};

struct parser {
    FILE *stream;
    struct error *error;
    uint32_t position, pixels_position; /* bytes from the start of the file */
    uint8_t info[INFO_SIZE_LONGEST];    /* zero past the end of the file's own */
    uint32_t info_size;
};

static bool take(struct parser *parser, uint8_t *bytes, uint32_t count, const char *part) {
    parser->position += count;
    return bmp_read_bytes(parser->stream, bytes, count, part, parser->error);
}

static bool read_file_header(struct parser *parser) {
    uint8_t bytes[FILE_HEADER_SIZE];
    parser->position = fread(bytes, 1, sizeof bytes, parser->stream);
    if (ferror(parser->stream)) {
        return error_set(parser->error, "%s", strerror(errno));
    }
    enum image_format format = image_format_of(bytes, parser->position);
    if (format == IMAGE_FORMAT_UNKNOWN) {
        return error_set(parser->error, "not a BMP file: %s",
                         parser->position == 0 ? "it is empty" : "it does not start with \"BM\"");
    }
    if (format != IMAGE_FORMAT_BMP) {
        return error_set(parser->error, "not a BMP file: its format is really %s; export it as BMP",
                         image_format_name(format));
    }
    if (!take(parser, bytes + parser->position, sizeof bytes - parser->position, "header")) {
        return false;
    }
    parser->pixels_position = little_endian(bytes + 10, 4);
    return true;
}

static bool read_info(struct parser *parser) {
    if (!take(parser, parser->info, 4, "header")) {
        return false;
    }
    uint32_t size = parser->info_size = little_endian(parser->info, 4);
    if (size != INFO_SIZE_OS2 &&
        (size < INFO_SIZE_SHORTEST_EXTENSIBLE || size > INFO_SIZE_LONGEST)) {
        return error_set(parser->error, "damaged or not a BMP file: no BMP has a %u-byte header",
                         size);
    }
    return take(parser, parser->info + 4, size - 4, "header");
}

static bool parse_geometry(struct bmp_header *header, const struct parser *parser) {
    int field_size = parser->info_size == INFO_SIZE_OS2 ? 2 : 4;
    const uint8_t *fields = parser->info + 4; /* width, height, 2 bytes of planes, bits */
    int64_t width = (int32_t)little_endian(fields, field_size);
    int64_t height = (int32_t)little_endian(fields + field_size, field_size);
    if (!bitmap_check_size(width, llabs(height), parser->error)) {
        return false;
    }
    header->width = (int)width;
    header->height = (int)llabs(height);
    header->top_down = height < 0;
    header->bits = (int)little_endian(fields + 2 * field_size + 2, 2);
    return true;
}

/* NULL for an encoding that is read here, or that has no name. */
static const char *refused_encoding(uint32_t compression, int bits) {
    switch (compression) {
    case COMPRESSION_MASKS:
        return bits == 1 ? "Huffman compression" : NULL;
    case COMPRESSION_JPEG:
        return bits == 24 ? "RLE24 or JPEG compression" : "JPEG compression";
    case COMPRESSION_PNG:
        return "PNG compression";
    default:
        return bits == 64 ? "64-bit colour" : NULL;
    }
}

static bool compression_allows(uint32_t compression, int bits) {
    switch (compression) {
    case COMPRESSION_NONE:
        return bits == 24 || (bits >= 1 && bits <= 32 && (bits & (bits - 1)) == 0);
    case COMPRESSION_RLE8:
        return bits == 8;
    case COMPRESSION_RLE4:
        return bits == 4;
    case COMPRESSION_MASKS:
    case COMPRESSION_ALPHA_MASKS:
        return bits == 16 || bits == 24 || bits == 32;
    default:
        return false;
    }
}

static void set_default_masks(struct bmp_header *header) {
    static const uint32_t five_bit[4] = {0x7c00, 0x03e0, 0x001f, 0};
    static const uint32_t eight_bit[4] = {0xff0000, 0x00ff00, 0x0000ff, 0};
    memcpy(header->masks, header->bits == 16 ? five_bit : eight_bit, sizeof header->masks);
    if (header->bits == 32) {
        header->masks[3] = 0xff000000;
    }
}

/* The masks are always at the same place: in an info header long enough, else just after it. */
static bool read_masks(struct bmp_header *header, struct parser *parser, int count) {
    uint32_t end = INFO_SIZE_WITHOUT_MASKS + 4 * count;
    if (parser->info_size < end &&
        !take(parser, parser->info + parser->info_size, end - parser->info_size, "bit masks")) {
        return false;
    }
    uint32_t pixel_bits = UINT32_MAX >> (32 - header->bits);
    for (int i = 0; i < 4; i++) {
        header->masks[i] =
            little_endian(parser->info + INFO_SIZE_WITHOUT_MASKS + 4 * i, 4) & pixel_bits;
    }
    if ((header->masks[0] | header->masks[1] | header->masks[2]) == 0) {
        return error_set(parser->error, "damaged: its bit masks select no colour");
    }
    return true;
}

static bool read_encoding(struct bmp_header *header, struct parser *parser) {
    uint32_t compression = little_endian(parser->info + 16, 4);
    const char *refused = refused_encoding(compression, header->bits);
    if (refused != NULL) {
        return error_set(parser->error, "%s is not supported; save it as a 24- or 32-bit BMP",
                         refused);
    }
    if (!compression_allows(compression, header->bits)) {
        return error_set(parser->error, "damaged: no BMP has %d bits a pixel with compression %u",
                         header->bits, compression);
    }
    header->run_length_coded = compression == COMPRESSION_RLE8 || compression == COMPRESSION_RLE4;
    if (compression == COMPRESSION_MASKS || compression == COMPRESSION_ALPHA_MASKS) {
        return read_masks(header, parser, compression == COMPRESSION_MASKS ? 3 : 4);
    }
    set_default_masks(header);
    return true;
}

/* A palette may be shorter than its header says, ending where the pixels start, or longer than
 * any pixel can reach. */
static bool read_palette(struct bmp_header *header, struct parser *parser) {
    uint32_t entry_size = parser->info_size == INFO_SIZE_OS2 ? 3 : 4;
    uint32_t reachable = header->bits <= 8 ? 1U << header->bits : 0;
    uint32_t declared = little_endian(parser->info + 32, 4);
    uint32_t count = declared == 0 || declared > reachable ? reachable : declared;
    for (uint32_t i = 0; i < count && parser->position + entry_size <= parser->pixels_position;
         i++) {
        uint8_t entry[4];
        if (!take(parser, entry, entry_size, "palette")) {
            return false;
        }
        header->palette[header->palette_size++] = (struct rgba){entry[2], entry[1], entry[0], 255};
    }
    return true;
}

static bool skip_to_pixels(struct parser *parser) {
    if (parser->pixels_position < parser->position) {
        return error_set(parser->error, "damaged: its pixels are said to start inside its header");
    }
    while (parser->position < parser->pixels_position) {
        uint8_t gap[1024];
        uint32_t left = parser->pixels_position - parser->position;
        if (!take(parser, gap, left < sizeof gap ? left : sizeof gap, "header")) {
            return false;
        }
    }
    return true;
}

bool bmp_read_header(struct bmp_header *header, FILE *stream, struct error *error) {
    *header = (struct bmp_header){0};
    struct parser parser = {.stream = stream, .error = error};
    return read_file_header(&parser) && read_info(&parser) && parse_geometry(header, &parser) &&
           read_encoding(header, &parser) && read_palette(header, &parser) &&
           skip_to_pixels(&parser);
}
