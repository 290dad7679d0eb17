/* Feeds the save readers, with the checksum put right so that the input gets past it. */
#include "base/hash.h"
#include "base/text_buffer.h"
#include "game/save/save.h"
#include "play.h"

#include <inttypes.h>
#include <string.h>

/* Version 1 counted trailing blanks, and later ones do not. */
static void print_with_checksum(struct span text, FILE *stream) {
    struct span version = span_take_line(&text);
    bool counts_blanks = span_is(version, "raybreach save 1");
    span_take_line(&text);
    uint32_t hash = HASH_START;
    for (struct span rest = text; rest.length > 0;) {
        struct span line = counts_blanks ? span_take_whole_line(&rest) : span_take_line(&rest);
        hash =
            line.length > 0 ? hash_add(hash_add_bytes(hash, line.text, line.length), '\n') : hash;
    }
    fprintf(stream, "%.*s\nchecksum %08" PRIx32 "\n", version.length, version.text, hash);
    fwrite(text.text, 1, text.length, stream);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    struct text_buffer buffer;
    require(text_buffer_open(&buffer));
    print_with_checksum(span_of_file((const char *)data, size), buffer.stream);
    require(text_buffer_close(&buffer));
    struct span text = span_of_file(buffer.text, buffer.length);
    struct save_header header;
    struct error error;
    /* A version 1 save of a level file would have any path at all opened. */
    bool opens_a_file =
        save_read_header(&header, text, &error) == SAVE_READABLE && header.level_number == 0 &&
        strncmp(buffer.text, "raybreach save 2\n", strlen("raybreach save 2\n")) != 0;
    struct level level = {0};
    struct report report = {0};
    struct game *game = opens_a_file ? NULL : save_load(text, &header, &level, &report);
    if (game != NULL) {
        play_at_random(game, (uint32_t)size, 30);
    }
    game_destroy(game);
    level_destroy(&level);
    report_destroy(&report);
    free(buffer.text);
    return 0;
}
