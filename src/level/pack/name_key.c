/* Unicode folding, for comparing names. */
#include "level/pack/names.h"

#include "base/array.h"
#include "base/text_buffer.h"

#include <inttypes.h>
#include <stdlib.h>

/* Unicode's canonical decompositions: pairs of a letter with that mark and the letter without. */
static const struct {
    uint32_t mark;
    const uint_least32_t *pairs;
} accents[] = {
    {0x0300, U"ÀAÈEÌIÒOÙUàaèeìiòoùuЀЕЍИѐеѝиẦÂầâẰĂằăỀÊềêỒÔồôỜƠờơỪƯừưỲYỳy"},
    {0x0301, U"ÁAÉEÍIÓOÚUÝYáaéeíióoúuýyĆCćcĹLĺlŃNńnŔRŕrŚSśsŹZźzΆΑΈΕΉΗΊΙΌΟΎΥΏΩΐϊάαέεήηίι"},
    {0x0301, U"ΰϋόούυώωЃГЌКѓгќкẤÂấâẮĂắăẾÊếêỐÔốôỚƠớơỨƯứư"},
    {0x0302, U"ÂAÊEÎIÔOÛUâaêeîiôoûuĈCĉcĜGĝgĤHĥhĴJĵjŜSŝsŴWŵwŶYŷyẬẠậạỆẸệẹỘỌộọ"},
    {0x0303, U"ÃAÑNÕOãañnõoĨIĩiŨUũuẪÂẫâẴĂẵăẼEẽeỄÊễêỖÔỗôỠƠỡơỮƯữưỸYỹy"},
    {0x0304, U"ĀAāaĒEēeĪIīiŌOōoŪUūu"},
    {0x0306, U"ĂAăaĔEĕeĞGğgĬIĭiŎOŏoŬUŭuЎУЙИйиўуẶẠặạ"},
    {0x0307, U"ĊCċcĖEėeĠGġgİIŻZżz"},
    {0x0308, U"ÄAËEÏIÖOÜUäaëeïiöoüuÿyŸYΪΙΫΥϊιϋυЁЕЇІёеїі"},
    {0x0309, U"ẢAảaẨÂẩâẲĂẳăẺEẻeỂÊểêỈIỉiỎOỏoỔÔổôỞƠởơỦUủuỬƯửưỶYỷy"},
    {0x030a, U"ÅAåaŮUůu"},
    {0x030b, U"ŐOőoŰUűu"},
    {0x030c, U"ČCčcĎDďdĚEěeĽLľlŇNňnŘRřrŠSšsŤTťtŽZžz"},
    {0x031b, U"ƠOơoƯUưu"},
    {0x0323, U"ẠAạaẸEẹeỊIịiỌOọoỢƠợơỤUụuỰƯựưỴYỵy"},
    {0x0326, U"ȘSșsȚTțt"},
    {0x0327, U"ÇCçcĢGģgĶKķkĻLļlŅNņnŖRŗrŞSşsŢTţt"},
    {0x0328, U"ĄAąaĘEęeĮIįiŲUųu"},
    {0x3099, U"がかぎきぐくげけごこざさじしずすぜせぞそだたぢちづつでてどとばはびひぶふ"},
    {0x3099, U"べへぼほゔうゞゝガカギキグクゲケゴコザサジシズスゼセゾソダタヂチヅツデテ"},
    {0x3099, U"ドトバハビヒブフベヘボホヴウヷワヸヰヹヱヺヲヾヽ"},
    {0x309a, U"ぱはぴひぷふぺへぽほパハピヒプフペヘポホ"},
};

enum {
    FIRST_SYLLABLE = 0xac00, /* of Korean, which Unicode takes apart by arithmetic */
    SYLLABLE_ONSETS = 19,
    SYLLABLE_VOWELS = 21,
    SYLLABLE_ENDINGS = 28,
};

/* A byte that is not UTF-8 is taken as Latin-1, which is what older Windows editors write. */
static uint32_t take_character(const unsigned char **text) {
    const unsigned char *bytes = (*text)++;
    int extra = bytes[0] >= 0xf0 ? 3 : bytes[0] >= 0xe0 ? 2 : bytes[0] >= 0xc0;
    uint32_t code = bytes[0] & (0x3f >> extra);
    for (int i = 1; i <= extra; i++) {
        if ((bytes[i] & 0xc0) != 0x80) {
            return bytes[0];
        }
        code = code << 6 | (bytes[i] & 0x3f);
    }
    *text += extra;
    return extra > 0 ? code : bytes[0];
}

/* 0, leaving the letter alone, if it has none. */
static uint32_t take_mark(uint32_t *letter) {
    for (int i = 0; *letter > 0x7f && i < ARRAY_LENGTH(accents); i++) {
        for (const uint_least32_t *pair = accents[i].pairs; pair[0] != 0; pair += 2) {
            if (pair[0] == *letter) {
                *letter = pair[1];
                return accents[i].mark;
            }
        }
    }
    return 0;
}

/* Of Latin, Greek and Cyrillic letters without accents. */
static uint32_t lower_case(uint32_t code) {
    bool is_capital = (code >= 'A' && code <= 'Z') || (code >= 0xc0 && code <= 0xde) ||
                      (code >= 0x391 && code <= 0x3a9) || (code >= 0x410 && code <= 0x42f);
    return is_capital ? code + 0x20 : code;
}

/* No name holds a backslash, so that can set the other characters apart. */
static void print_code(uint32_t code, FILE *stream) {
    if (code < 0x80) {
        fputc((int)code, stream);
    } else {
        fprintf(stream, "\\%" PRIx32 "\\", code);
    }
}

static void print_decomposed(uint32_t code, FILE *stream) {
    uint32_t syllable = code - FIRST_SYLLABLE;
    uint32_t parts[3] = {code};
    if (syllable < SYLLABLE_ONSETS * SYLLABLE_VOWELS * SYLLABLE_ENDINGS) {
        parts[0] = 0x1100 + syllable / SYLLABLE_ENDINGS / SYLLABLE_VOWELS;
        parts[1] = 0x1161 + syllable / SYLLABLE_ENDINGS % SYLLABLE_VOWELS;
        parts[2] = syllable % SYLLABLE_ENDINGS != 0 ? 0x11a7 + syllable % SYLLABLE_ENDINGS : 0;
    } else {
        parts[2] = take_mark(&parts[0]);
        parts[1] = take_mark(&parts[0]);
    }
    for (int i = 0; i < ARRAY_LENGTH(parts); i++) {
        if (parts[i] != 0) {
            print_code(lower_case(parts[i]), stream);
        }
    }
}

char *pack_name_key(const char *name) {
    struct text_buffer key;
    bool is_open = text_buffer_open(&key);
    for (const unsigned char *rest = (const unsigned char *)name; is_open && *rest != '\0';) {
        print_decomposed(take_character(&rest), key.stream);
    }
    if (!text_buffer_close(&key)) {
        free(key.text);
        return NULL;
    }
    return key.text;
}
