#include "support/zip_writer.h"

#include <string.h>

static void put(FILE *stream, int bytes, uint64_t value) {
    for (int i = 0; i < bytes; i++) {
        fputc((int)(value >> 8 * i & 0xff), stream);
    }
}

static uint32_t crc_of(const struct zip_member *member) {
    uint32_t crc = UINT32_MAX;
    for (size_t i = 0; i < member->size; i++) {
        crc ^= (unsigned char)member->bytes[i];
        for (int bit = 0; bit < 8; bit++) {
            crc = crc >> 1 ^ (crc & 1 ? 0xedb88320 : 0);
        }
    }
    return ~crc;
}

/* What a member's two headers share. */
static void put_description(FILE *stream, const struct zip_member *member) {
    put(stream, 2, 20); /* the version that is needed */
    put(stream, 8, 0);  /* flags, method, time and date */
    put(stream, 4, crc_of(member));
    put(stream, 4, member->size);
    put(stream, 4, member->claimed_size != 0 ? member->claimed_size : member->size);
    put(stream, 4, strlen(member->name));
}

void zip_write(FILE *stream, const struct zip_member *members, int count) {
    const size_t local_header_bytes = 30;
    for (const struct zip_member *member = members; member < members + count; member++) {
        fputs("PK\3\4", stream);
        put_description(stream, member);
        fputs(member->name, stream);
        fwrite(member->bytes, 1, member->size, stream);
    }
    long directory = ftell(stream);
    size_t offset = 0;
    for (const struct zip_member *member = members; member < members + count; member++) {
        fputs("PK\1\2", stream);
        put(stream, 2, member->mode != 0 ? 0x0314 : 0x0014); /* made on Unix, or on Windows */
        put_description(stream, member);
        put(stream, 6, 0);
        put(stream, 4, member->mode << 16);
        put(stream, 4, offset);
        fputs(member->name, stream);
        offset += local_header_bytes + strlen(member->name) + member->size;
    }
    long end = ftell(stream);
    fputs("PK\5\6", stream);
    put(stream, 4, 0);
    put(stream, 2, count);
    put(stream, 2, count);
    put(stream, 4, end - directory);
    put(stream, 4, directory);
    put(stream, 2, 0);
}
