/* The values are those of X.Org's rgb.txt. Its 750 names are these, their spellings with spaces or
 * "grey", and numbered shades, which are worked out here to within one step of a texel. */
#include "image/colour_names.h"

#include "base/array.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

struct named_colour {
    const char *name;
    uint32_t rgb;
    uint32_t first_shade; /* NAME1, or 0 if there are no shades */
};

/* In alphabetical order. */
static const struct named_colour colours[] = {
    {"aliceblue", 0xf0f8ff, 0},
    {"antiquewhite", 0xfaebd7, 0xffefdb},
    {"aquamarine", 0x7fffd4, 0x7fffd4},
    {"azure", 0xf0ffff, 0xf0ffff},
    {"beige", 0xf5f5dc, 0},
    {"bisque", 0xffe4c4, 0xffe4c4},
    {"black", 0x000000, 0},
    {"blanchedalmond", 0xffebcd, 0},
    {"blue", 0x0000ff, 0x0000ff},
    {"blueviolet", 0x8a2be2, 0},
    {"brown", 0xa52a2a, 0xff4040},
    {"burlywood", 0xdeb887, 0xffd39b},
    {"cadetblue", 0x5f9ea0, 0x98f5ff},
    {"chartreuse", 0x7fff00, 0x7fff00},
    {"chocolate", 0xd2691e, 0xff7f24},
    {"coral", 0xff7f50, 0xff7256},
    {"cornflowerblue", 0x6495ed, 0},
    {"cornsilk", 0xfff8dc, 0xfff8dc},
    {"cyan", 0x00ffff, 0x00ffff},
    {"darkblue", 0x00008b, 0},
    {"darkcyan", 0x008b8b, 0},
    {"darkgoldenrod", 0xb8860b, 0xffb90f},
    {"darkgray", 0xa9a9a9, 0},
    {"darkgreen", 0x006400, 0},
    {"darkkhaki", 0xbdb76b, 0},
    {"darkmagenta", 0x8b008b, 0},
    {"darkolivegreen", 0x556b2f, 0xcaff70},
    {"darkorange", 0xff8c00, 0xff7f00},
    {"darkorchid", 0x9932cc, 0xbf3eff},
    {"darkred", 0x8b0000, 0},
    {"darksalmon", 0xe9967a, 0},
    {"darkseagreen", 0x8fbc8f, 0xc1ffc1},
    {"darkslateblue", 0x483d8b, 0},
    {"darkslategray", 0x2f4f4f, 0x97ffff},
    {"darkturquoise", 0x00ced1, 0},
    {"darkviolet", 0x9400d3, 0},
    {"deeppink", 0xff1493, 0xff1493},
    {"deepskyblue", 0x00bfff, 0x00bfff},
    {"dimgray", 0x696969, 0},
    {"dodgerblue", 0x1e90ff, 0x1e90ff},
    {"firebrick", 0xb22222, 0xff3030},
    {"floralwhite", 0xfffaf0, 0},
    {"forestgreen", 0x228b22, 0},
    {"gainsboro", 0xdcdcdc, 0},
    {"ghostwhite", 0xf8f8ff, 0},
    {"gold", 0xffd700, 0xffd700},
    {"goldenrod", 0xdaa520, 0xffc125},
    {"gray", 0xbebebe, 0},
    {"green", 0x00ff00, 0x00ff00},
    {"greenyellow", 0xadff2f, 0},
    {"honeydew", 0xf0fff0, 0xf0fff0},
    {"hotpink", 0xff69b4, 0xff6eb4},
    {"indianred", 0xcd5c5c, 0xff6a6a},
    {"ivory", 0xfffff0, 0xfffff0},
    {"khaki", 0xf0e68c, 0xfff68f},
    {"lavender", 0xe6e6fa, 0},
    {"lavenderblush", 0xfff0f5, 0xfff0f5},
    {"lawngreen", 0x7cfc00, 0},
    {"lemonchiffon", 0xfffacd, 0xfffacd},
    {"lightblue", 0xadd8e6, 0xbfefff},
    {"lightcoral", 0xf08080, 0},
    {"lightcyan", 0xe0ffff, 0xe0ffff},
    {"lightgoldenrod", 0xeedd82, 0xffec8b},
    {"lightgoldenrodyellow", 0xfafad2, 0},
    {"lightgray", 0xd3d3d3, 0},
    {"lightgreen", 0x90ee90, 0},
    {"lightpink", 0xffb6c1, 0xffaeb9},
    {"lightsalmon", 0xffa07a, 0xffa07a},
    {"lightseagreen", 0x20b2aa, 0},
    {"lightskyblue", 0x87cefa, 0xb0e2ff},
    {"lightslateblue", 0x8470ff, 0},
    {"lightslategray", 0x778899, 0},
    {"lightsteelblue", 0xb0c4de, 0xcae1ff},
    {"lightyellow", 0xffffe0, 0xffffe0},
    {"limegreen", 0x32cd32, 0},
    {"linen", 0xfaf0e6, 0},
    {"magenta", 0xff00ff, 0xff00ff},
    {"maroon", 0xb03060, 0xff34b3},
    {"mediumaquamarine", 0x66cdaa, 0},
    {"mediumblue", 0x0000cd, 0},
    {"mediumorchid", 0xba55d3, 0xe066ff},
    {"mediumpurple", 0x9370db, 0xab82ff},
    {"mediumseagreen", 0x3cb371, 0},
    {"mediumslateblue", 0x7b68ee, 0},
    {"mediumspringgreen", 0x00fa9a, 0},
    {"mediumturquoise", 0x48d1cc, 0},
    {"mediumvioletred", 0xc71585, 0},
    {"midnightblue", 0x191970, 0},
    {"mintcream", 0xf5fffa, 0},
    {"mistyrose", 0xffe4e1, 0xffe4e1},
    {"moccasin", 0xffe4b5, 0},
    {"navajowhite", 0xffdead, 0xffdead},
    {"navy", 0x000080, 0},
    {"navyblue", 0x000080, 0},
    {"oldlace", 0xfdf5e6, 0},
    {"olivedrab", 0x6b8e23, 0xc0ff3e},
    {"orange", 0xffa500, 0xffa500},
    {"orangered", 0xff4500, 0xff4500},
    {"orchid", 0xda70d6, 0xff83fa},
    {"palegoldenrod", 0xeee8aa, 0},
    {"palegreen", 0x98fb98, 0x9aff9a},
    {"paleturquoise", 0xafeeee, 0xbbffff},
    {"palevioletred", 0xdb7093, 0xff82ab},
    {"papayawhip", 0xffefd5, 0},
    {"peachpuff", 0xffdab9, 0xffdab9},
    {"peru", 0xcd853f, 0},
    {"pink", 0xffc0cb, 0xffb5c5},
    {"plum", 0xdda0dd, 0xffbbff},
    {"powderblue", 0xb0e0e6, 0},
    {"purple", 0xa020f0, 0x9b30ff},
    {"red", 0xff0000, 0xff0000},
    {"rosybrown", 0xbc8f8f, 0xffc1c1},
    {"royalblue", 0x4169e1, 0x4876ff},
    {"saddlebrown", 0x8b4513, 0},
    {"salmon", 0xfa8072, 0xff8c69},
    {"sandybrown", 0xf4a460, 0},
    {"seagreen", 0x2e8b57, 0x54ff9f},
    {"seashell", 0xfff5ee, 0xfff5ee},
    {"sienna", 0xa0522d, 0xff8247},
    {"skyblue", 0x87ceeb, 0x87ceff},
    {"slateblue", 0x6a5acd, 0x836fff},
    {"slategray", 0x708090, 0xc6e2ff},
    {"snow", 0xfffafa, 0xfffafa},
    {"springgreen", 0x00ff7f, 0x00ff7f},
    {"steelblue", 0x4682b4, 0x63b8ff},
    {"tan", 0xd2b48c, 0xffa54f},
    {"thistle", 0xd8bfd8, 0xffe1ff},
    {"tomato", 0xff6347, 0xff6347},
    {"turquoise", 0x40e0d0, 0x00f5ff},
    {"violet", 0xee82ee, 0},
    {"violetred", 0xd02090, 0xff3e96},
    {"wheat", 0xf5deb3, 0xffe7ba},
    {"white", 0xffffff, 0},
    {"whitesmoke", 0xf5f5f5, 0},
    {"yellow", 0xffff00, 0xffff00},
    {"yellowgreen", 0x9acd32, 0},
};

/* NAME1 to NAME4, out of 255. */
static const uint32_t shade_brightness[] = {255, 238, 205, 139};

static int compare_names(const void *name, const void *colour) {
    return strcmp(name, ((const struct named_colour *)colour)->name);
}

static uint32_t dim(uint32_t rgb, uint32_t brightness) {
    uint32_t dimmed = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        dimmed |= ((rgb >> shift & 0xff) * brightness + 127) / 255 << shift;
    }
    return dimmed;
}

static bool find_shade(const struct named_colour *colour, int shade, uint32_t *rgb) {
    if (strcmp(colour->name, "gray") == 0 && shade <= 100) {
        *rgb = dim(0xffffff, (shade * 255 + 49) / 100);
        return true;
    }
    if (colour->first_shade == 0 || shade < 1 || shade > ARRAY_LENGTH(shade_brightness)) {
        return false;
    }
    *rgb = dim(colour->first_shade, shade_brightness[shade - 1]);
    return true;
}

bool colour_from_name(struct span name, uint32_t *rgb) {
    char letters[32] = "";
    for (int length = 0; name.length > 0 && !isdigit((unsigned char)name.text[0]);) {
        unsigned char letter = span_take(&name, 1).text[0];
        if (length + 1 == sizeof letters) {
            return false;
        }
        if (!isblank(letter)) {
            letters[length++] = (char)tolower(letter);
        }
    }
    char *grey = strstr(letters, "grey");
    if (grey != NULL) {
        grey[2] = 'a';
    }
    const struct named_colour *colour =
        bsearch(letters, colours, ARRAY_LENGTH(colours), sizeof *colours, compare_names);
    if (colour == NULL) {
        return false;
    }
    *rgb = colour->rgb;
    int shade = 0;
    return name.length == 0 || (span_to_int(name, &shade) && find_shade(colour, shade, rgb));
}
