#include "options.h"

#include "identifier.h"
#include "image/bitmap.h"

#include <getopt.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

const char options_help[] =
    "Usage: bmp2c [OPTION...] IMAGE.bmp\n"
    "Write a BMP image as a C array of RGB555 pixels, with bit 15 set where transparent.\n"
    "\n"
    "  -o, --output=FILE  write the C to FILE instead of standard output\n"
    "      --header=FILE  also write a header that declares the array\n"
    "  -n, --name=NAME    name the array (default: the image's base name)\n"
    "      --key=RRGGBB   the colour that is transparent, or 'none' (default: ff00ff)\n"
    "      --pack         write each run of transparent pixels as 0x8000 plus its length\n"
    "  -h, --help         show this help\n"
    "      --version      show the version\n";

enum {
    OPTION_HEADER = 256,
    OPTION_KEY,
    OPTION_PACK,
    OPTION_VERSION,
};

static const struct option long_options[] = {
    {"output", required_argument, NULL, 'o'},
    {"header", required_argument, NULL, OPTION_HEADER},
    {"name", required_argument, NULL, 'n'},
    {"key", required_argument, NULL, OPTION_KEY},
    {"pack", no_argument, NULL, OPTION_PACK},
    {"help", no_argument, NULL, 'h'},
    {"version", no_argument, NULL, OPTION_VERSION},
    {0},
};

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
    if (argc - optind != 1) {
        return error_set(error, "name one BMP file");
    }
    options->input = argv[optind];
    return true;
}
