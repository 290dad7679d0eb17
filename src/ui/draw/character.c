#include "ui/draw/character.h"

#include "base/array.h"
#include "base/label.h"

#include <stdbool.h>
#include <string.h>
#include <uchar.h>

enum {
    UNKNOWN = 0xfffd,
    COMBINING_ACUTE = 0x301,
    COMBINING_CARON = 0x30c,
    COMBINING_CEDILLA = 0x327,
};

/* In the order of their glyphs, each with the letters that hold it, and those letters without. */
static const struct accent {
    char16_t combining;
    const char16_t *letters;
    const char *bases;
} accents[] = {
    {0x300, u"ÀÈÌÒÙàèìòù", "AEIOUaeiou"},
    {0x301, u"ÁÉÍÓÚÝáéíóúýĆćĹĺŃńŔŕŚśŹź", "AEIOUYaeiouyCcLlNnRrSsZz"},
    {0x302, u"ÂÊÎÔÛâêîôûĈĉĜĝĤĥĴĵŜŝŴŵŶŷ", "AEIOUaeiouCcGgHhJjSsWwYy"},
    {0x303, u"ÃÑÕãñõĨĩŨũ", "ANOanoIiUu"},
    {0x304, u"ĀāĒēĪīŌōŪū", "AaEeIiOoUu"},
    {0x306, u"ĂăĔĕĞğĬĭŎŏŬŭ", "AaEeGgIiOoUu"},
    {0x307, u"ĊċĖėĠġİŻż", "CcEeGgIZz"},
    {0x308, u"ÄËÏÖÜäëïöüÿŸ", "AEIOUaeiouyY"},
    {0x30a, u"ÅåŮů", "AaUu"},
    {0x30b, u"ŐőŰű", "OoUu"},
    {0x30c, u"ČčĎďĚěĽľŇňŘřŠšŤťŽž", "CcDdEeLlNnRrSsTtZz"},
    {0x326, u"ȘșȚț", "SsTt"},
    {0x327, u"ÇçĢģĶķĻļŅņŖŗŞşŢţ", "CcGgKkLlNnRrSsTt"},
    {0x328, u"ĄąĘęĮįŲų", "AaEeIiUu"},
};

/* In the order of their glyphs. */
static const char16_t extras[] = u"ıȷÆæŒœØøŁłĐđĦħŦŧÞþŊŋðß¡¿«»‘’“”–…·°";

_Static_assert(FIRST_ACCENT_GLYPH + ARRAY_LENGTH(accents) == FIRST_EXTRA_GLYPH &&
                   FIRST_EXTRA_GLYPH + ARRAY_LENGTH(extras) - 1 == FIRST_GLYPH + GLYPH_COUNT,
               "each accent and extra has a glyph");

/* Characters drawn as one or two others, and what stands in for those that a terminal may lack. */
static const struct spelling {
    char16_t code;
    char16_t drawn[3];
    char label[4];
} spellings[] = {
    {u'Ð', u"Đ", "Ð"},   {u'Ĳ', u"IJ", "Ĳ"},  {u'ĳ', u"ij", "ĳ"},  {u'Ŀ', u"L·", "Ŀ"},
    {u'ŀ', u"l·", "ŀ"},  {u'ŉ', u"’n", "ŉ"},  {u'ĸ', u"k", "ĸ"},   {u'ſ', u"f", "ſ"},
    {u'×', u"x", "×"},   {u'ª', u"a", "a"},   {u'º', u"o", "o"},   {u'ẞ', u"SS", "SS"},
    {u'‘', u"‘", "'"},   {u'’', u"’", "'"},   {u'‚', u",", ","},   {u'“', u"“", "\""},
    {u'”', u"”", "\""},  {u'„', u",,", "\""}, {u'–', u"–", "-"},   {u'—', u"–", "--"},
    {u'…', u"…", "..."}, {0xa0, u" ", " "},   {0x202f, u" ", " "}, {0x2011, u"-", "-"},
};

/* UNKNOWN for bad bytes, and for characters too high for a font or a terminal to matter. */
static char16_t take_code(const char **text) {
    unsigned char first = *(*text)++;
    if (first < 0x80) {
        return first;
    }
    uint32_t code = first & (first < 0xe0 ? 0x1f : 0x0f);
    int length = 1;
    for (; first >= 0xc0 && (**text & 0xc0) == 0x80; length++) {
        code = code << 6 | (*(*text)++ & 0x3f);
    }
    bool is_valid =
        first < 0xe0 ? length == 2 && code >= 0x80 : first < 0xf0 && length == 3 && code >= 0x800;
    return is_valid ? (char16_t)code : UNKNOWN;
}

static int find_code(const char16_t *codes, char16_t code) {
    for (int i = 0; codes[i] != 0; i++) {
        if (codes[i] == code) {
            return i;
        }
    }
    return -1;
}

static uint8_t glyph_of(char16_t code) {
    if (code >= FIRST_GLYPH && code < PLACEHOLDER_GLYPH) {
        return (uint8_t)code;
    }
    int extra = find_code(extras, code);
    return extra < 0 ? PLACEHOLDER_GLYPH : (uint8_t)(FIRST_EXTRA_GLYPH + extra);
}

static const struct accent *find_accent(char16_t combining) {
    for (int i = 0; i < ARRAY_LENGTH(accents); i++) {
        if (accents[i].combining == combining) {
            return &accents[i];
        }
    }
    return NULL;
}

/* Steps over any combining characters. Returns the first that the fonts have, or NULL. */
static const struct accent *take_accent(const char **text) {
    const struct accent *accent = NULL;
    for (const char *next = *text; *next != '\0'; *text = next) {
        char16_t code = take_code(&next);
        if (code < 0x300 || code > 0x36f) {
            break;
        }
        accent = accent != NULL ? accent : find_accent(code);
    }
    return accent;
}

static struct character plain_character(char16_t code) {
    struct character character = {.glyph = glyph_of(code), .cells = 1};
    if (code < 0x80) {
        character.label[0] = (char)code;
    } else if (code < 0x800) {
        character.label[0] = (char)(0xc0 | code >> 6);
        character.label[1] = (char)(0x80 | (code & 0x3f));
    }
    if (label_character_bytes(character.label) == 0) {
        memcpy(character.label, "?", 2);
    }
    return character;
}

static struct character spelt_character(const struct spelling *spelling) {
    struct character character = {
        .glyph = glyph_of(spelling->drawn[0]),
        .companion = spelling->drawn[1] != 0 ? glyph_of(spelling->drawn[1]) : NO_GLYPH,
    };
    memcpy(character.label, spelling->label, sizeof character.label);
    for (const char *at = spelling->label; *at != '\0'; at += label_character_bytes(at)) {
        character.cells++;
    }
    return character;
}

static struct character accented_character(char base, const struct accent *accent) {
    const char *listed = strchr(accent->bases, base);
    struct character character =
        plain_character(listed != NULL ? accent->letters[listed - accent->bases] : (char16_t)base);
    character.glyph = (uint8_t)base;
    /* Printers move an accent that a letter's stem or tail is in the way of. */
    if (accent->combining == COMBINING_CARON && strchr("dltL", base) != NULL) {
        character.companion = glyph_of(u'’');
        return character;
    }
    if (accent->combining == COMBINING_CEDILLA && base == 'g') {
        accent = find_accent(COMBINING_ACUTE);
    }
    character.accent = (uint8_t)(FIRST_ACCENT_GLYPH + (accent - accents));
    if (character.accent < FIRST_LOW_ACCENT_GLYPH && (base == 'i' || base == 'j')) {
        character.glyph = glyph_of(base == 'i' ? u'ı' : u'ȷ');
    }
    return character;
}

struct character character_take(const char **text) {
    unsigned char first = **text;
    if (first >= FIRST_GLYPH && first < PLACEHOLDER_GLYPH && (unsigned char)(*text)[1] < 0x80) {
        (*text)++; /* plain ASCII, which is nearly all that the HUD draws each frame */
        return (struct character){.glyph = first, .cells = 1, .label = {(char)first}};
    }
    char16_t code = take_code(text);
    const struct accent *accent = take_accent(text);
    if (code < PLACEHOLDER_GLYPH) {
        return accent != NULL && code > ' ' ? accented_character((char)code, accent)
                                            : plain_character(code);
    }
    for (int i = 0; i < ARRAY_LENGTH(accents); i++) {
        int letter = find_code(accents[i].letters, code);
        if (letter >= 0) {
            return accented_character(accents[i].bases[letter], &accents[i]);
        }
    }
    for (int i = 0; i < ARRAY_LENGTH(spellings); i++) {
        if (spellings[i].code == code) {
            return spelt_character(&spellings[i]);
        }
    }
    return plain_character(code);
}
