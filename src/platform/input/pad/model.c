#include "platform/input/pad/model.h"

#include <stdio.h>
#include <string.h>

/* A GUID is little-endian words at these places. Without a vendor, the name follows the CRC. */
enum {
    AT_BUS = 0,
    AT_CRC = 2,
    AT_VENDOR = 4,
    AT_PRODUCT = 8,
    AT_VERSION = 12,
    WORD_BYTES = 2,
};

static void put_word(uint8_t *bytes, unsigned word) {
    bytes[0] = word & 0xff;
    bytes[1] = word >> 8;
}

static unsigned get_word(const uint8_t *bytes) {
    return bytes[0] | bytes[1] << 8;
}

/* CRC-16/ARC. */
static uint16_t name_crc(const char *name) {
    const unsigned polynomial = 0xa001;
    unsigned crc = 0;
    for (; *name != '\0'; name++) {
        crc ^= (unsigned char)*name;
        for (int bit = 0; bit < 8; bit++) {
            crc = crc & 1 ? (crc >> 1) ^ polynomial : crc >> 1;
        }
    }
    return crc;
}

struct pad_model pad_model_of(struct pad_numbers numbers, const char *name) {
    struct pad_model model = {.id.crc = name_crc(name)};
    uint8_t *guid = model.id.guid;
    put_word(guid + AT_BUS, numbers.bus);
    if (numbers.vendor != 0) {
        put_word(guid + AT_VENDOR, numbers.vendor);
        put_word(guid + AT_PRODUCT, numbers.product);
        put_word(guid + AT_VERSION, numbers.version);
    } else {
        memcpy(guid + AT_VENDOR, name, strnlen(name, PAD_GUID_BYTES - AT_VENDOR - 1));
    }
    snprintf(model.name, sizeof model.name, "%s", *name != '\0' ? name : "Unnamed pad");
    for (unsigned char *at = (unsigned char *)model.name; *at != '\0'; at++) {
        *at = *at < ' ' || *at > '~' || *at == ',' ? ' ' : *at;
    }
    return model;
}

struct pad_id pad_id_from_guid(const uint8_t guid[PAD_GUID_BYTES]) {
    struct pad_id id = {.crc = get_word(guid + AT_CRC)};
    memcpy(id.guid, guid, sizeof id.guid);
    put_word(id.guid + AT_CRC, 0);
    return id;
}

struct pad_guid_text pad_id_format_guid(const struct pad_id *id) {
    struct pad_guid_text guid;
    for (size_t i = 0; i < PAD_GUID_BYTES; i++) {
        snprintf(guid.text + 2 * i, 3, "%02x", id->guid[i]);
    }
    return guid;
}

bool pad_ids_are_equal(const struct pad_id *a, const struct pad_id *b) {
    return a->crc == b->crc && memcmp(a->guid, b->guid, sizeof a->guid) == 0;
}

static bool has_version(const struct pad_id *id) {
    return get_word(id->guid + AT_VENDOR) != 0 && get_word(id->guid + AT_PRODUCT) != 0 &&
           get_word(id->guid + AT_VENDOR + WORD_BYTES) == 0 &&
           get_word(id->guid + AT_PRODUCT + WORD_BYTES) == 0;
}

enum pad_match pad_id_match(const struct pad_id *line, const struct pad_id *pad) {
    bool has_name = line->crc != 0;
    struct pad_id wanted = *pad;
    wanted.crc = has_name ? pad->crc : 0;
    if (pad_ids_are_equal(line, &wanted)) {
        return has_name ? MATCH_VERSION_AND_NAME : MATCH_VERSION;
    }
    put_word(wanted.guid + AT_VERSION, get_word(line->guid + AT_VERSION));
    if (has_version(pad) && pad_ids_are_equal(line, &wanted)) {
        return has_name ? MATCH_PRODUCT_AND_NAME : MATCH_PRODUCT;
    }
    return MATCH_NONE;
}
