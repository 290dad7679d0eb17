/* What tells one model of pad from another, as in SDL's GUIDs. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum {
    PAD_GUID_BYTES = 16,
    PAD_NAME_BYTES = 64,
};

struct pad_id {
    uint8_t guid[PAD_GUID_BYTES]; /* with zeros in place of the CRC */
    uint16_t crc;                 /* of the name; 0 in a line that is for any name */
};

struct pad_model {
    struct pad_id id;
    char name[PAD_NAME_BYTES]; /* printable ASCII, without commas */
};

struct pad_numbers {
    uint16_t bus, vendor, product, version;
};

/* From the worst to the best. */
enum pad_match {
    MATCH_NONE,
    MATCH_PRODUCT,
    MATCH_PRODUCT_AND_NAME,
    MATCH_VERSION,
    MATCH_VERSION_AND_NAME,
};

struct pad_guid_text {
    char text[2 * PAD_GUID_BYTES + 1];
};

struct pad_model pad_model_of(struct pad_numbers numbers, const char *name);

/* `guid` may hold a CRC. */
struct pad_id pad_id_from_guid(const uint8_t guid[PAD_GUID_BYTES]);
struct pad_guid_text pad_id_format_guid(const struct pad_id *id);

bool pad_ids_are_equal(const struct pad_id *a, const struct pad_id *b);
enum pad_match pad_id_match(const struct pad_id *line, const struct pad_id *pad);
