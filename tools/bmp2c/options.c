#include "options.h"

#include "base/array.h"
#include "base/limits.h"
#include "identifier.h"
#include "image/bitmap.h"

#include <getopt.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

const char options_help[] =
    "Usage: bmp2c [OPTION...] IMAGE.bmp...\n"
    "Write each BMP image as a C array of 16-bit pixels. The image - is standard input.\n"
    "\n"
    "  -o, --output=FILE  write the C to FILE instead of standard output\n"
    "      --header=FILE  also write a header that declares the array\n"
    "  -n, --name=NAME    name the array (default: the image's base name)\n"
    "      --format=NAME  rgb555 (the default), with bit 15 set where transparent;\n"
    "                     rgb565; bgr565; or rgb565-swapped, as SPI panels take it\n"
    "      --frames=WxH   cut a sheet into frames of that size, row by row\n"
    "      --key=RRGGBB   the colour that is transparent, or 'none' (default: ff00ff)\n"
    "      --pack         write each run of transparent pixels as 0x8000 plus its length\n"
    "  -h, --help         show this help\n"
    "      --version      show the version\n";

enum {
    OPTION_HEADER = 256,
    OPTION_FORMAT,
    OPTION_FRAMES,
    OPTION_KEY,
    OPTION_PACK,
    OPTION_VERSION,
};

static const struct option long_options[] = {
    {"output", required_argument, NULL, 'o'},
    {"header", required_argument, NULL, OPTION_HEADER},
    {"name", required_argument, NULL, 'n'},
    {"format", required_argument, NULL, OPTION_FORMAT},
    {"frames", required_argument, NULL, OPTION_FRAMES},
    {"key", required_argument, NULL, OPTION_KEY},
    {"pack", no_argument, NULL, OPTION_PACK},
    {"help", no_argument, NULL, 'h'},
    {"version", no_argument, NULL, OPTION_VERSION},
    {0},
};

static const char *const format_names[] = {
    [FORMAT_RGB555] = "rgb555",
    [FORMAT_RGB565] = "rgb565",
    [FORMAT_BGR565] = "bgr565",
    [FORMAT_RGB565_SWAPPED] = "rgb565-swapped",
};

static bool parse_format(enum pixel_format *format, const char *text, struct error *error) {
    for (int i = 0; i < ARRAY_LENGTH(format_names); i++) {
        if (strcasecmp(text, format_names[i]) == 0) {
            *format = i;
            return true;
        }
    }
    return error_set(error, "--format takes rgb555, rgb565, bgr565 or rgb565-swapped, not '%s'",
                     text);
}

static bool parse_frames(struct options *options, const char *text, struct error *error) {
    char *end = NULL;
    long width = strtol(text, &end, 10);
    long height = *end == 'x' || *end == 'X' ? strtol(end + 1, &end, 10) : 0;
    if (*end != '\0' || width < 1 || width > MAX_IMAGE_SIDE || height < 1 ||
        height > MAX_IMAGE_SIDE) {
        return error_set(error, "--frames takes a size from 1x1 to %dx%d, such as 16x16, not '%s'",
                         MAX_IMAGE_SIDE, MAX_IMAGE_SIDE, text);
    }
    options->frame_width = (int)width;
    options->frame_height = (int)height;
    return true;
}

static bool parse_key(int32_t *key, const char *text, struct error *error) {
    if (strcasecmp(text, "none") == 0) {
        *key = COLOUR_KEY_NONE;
        return true;
    }
    const char *digits = text[0] == '#' ? text + 1 : text;
    if (strlen(digits) != 6 || strspn(digits, "0123456789abcdefABCDEF") != 6) {
        return error_set(error, "--key takes six hexadecimal digits or 'none', not '%s'", text);
    }
    *key = (int32_t)strtol(digits, NULL, 16);
    return true;
}

/* `word` is the argument that getopt_long() last finished with. */
static bool apply(struct options *options, int option, const char *word, struct error *error) {
    switch (option) {
    case 'o':
        options->output = strcmp(optarg, "-") == 0 ? NULL : optarg;
        return true;
    case OPTION_HEADER:
        options->header = optarg;
        return true;
    case 'n':
        options->name = optarg;
        return identifier_is_valid(optarg) ||
               error_set(error, "'%s' is not a C identifier, or is one that C reserves", optarg);
    case OPTION_FORMAT:
        return parse_format(&options->format, optarg, error);
    case OPTION_FRAMES:
        return parse_frames(options, optarg, error);
    case OPTION_KEY:
        return parse_key(&options->key, optarg, error);
    case OPTION_PACK:
        options->packs = true;
        return true;
    case 'h':
        options->action = ACTION_HELP;
        return true;
    case OPTION_VERSION:
        options->action = ACTION_VERSION;
        return true;
    case ':':
        return error_set(error, "%s needs a value", word);
    default:
        return optopt > 0 && optopt < OPTION_HEADER ? error_set(error, "unknown option -%c", optopt)
                                                    : error_set(error, "unknown option %s", word);
    }
}

static bool check_combination(const struct options *options, struct error *error) {
    if (options->input_count == 0) {
        return error_set(error, "name one BMP file or more, or - for standard input");
    }
    if (options->name != NULL && options->input_count > 1) {
        return error_set(error, "--name is for one image; several are named after their files");
    }
    if (options->packs && options->format != FORMAT_RGB555) {
        return error_set(error, "--pack needs rgb555, as %s has no bit to mark a run with",
                         format_names[options->format]);
    }
    return !options->packs || options->frame_width == 0 ||
           error_set(error, "--pack cannot go with --frames, which must all be one length");
}

bool options_parse(struct options *options, int argc, char **argv, struct error *error) {
    *options = (struct options){.action = ACTION_CONVERT, .key = COLOUR_KEY_DEFAULT};
    int option;
    while ((option = getopt_long(argc, argv, ":o:n:h", long_options, NULL)) != -1) {
        if (!apply(options, option, argv[optind - 1], error)) {
            return false;
        }
        if (options->action != ACTION_CONVERT) {
            return true;
        }
    }
    options->inputs = argv + optind;
    options->input_count = argc - optind;
    return check_combination(options, error);
}
