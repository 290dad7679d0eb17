/* Feeds the reader of definitions, and plays among one of every thing that it then accepts. */
#include "base/text_buffer.h"
#include "play.h"

#include <string.h>

static struct text_buffer write_level(const struct defs *defs) {
    struct text_buffer text;
    require(text_buffer_open(&text));
    fputs("raybreach level 1\n[legend]\n. top=3\n@ like=. start=east\n[map]\n", text.stream);
    for (int y = 0; y < 17; y++) {
        fputs(y == 1 ? "........@.......\n" : "................\n", text.stream);
    }
    fputs("[places]\n", text.stream);
    for (int i = 0; i < defs->counts[DEF_THING]; i++) {
        fprintf(text.stream, "%d,%d thing=%s\n", i % 16, i / 16, defs->things[i].base.name);
    }
    require(text_buffer_close(&text));
    return text;
}

static void play_among(struct defs *defs, uint32_t seed) {
    struct text_buffer text = write_level(defs);
    struct level level;
    struct report report = {0};
    struct error error;
    require(level_parse_with_defs(&level, defs, text.text, text.length, &report));
    struct inventory kit = inventory_new();
    for (int i = 0; i < defs->counts[DEF_WEAPON]; i++) {
        kit.has_weapon[i] = true;
    }
    struct game *game = game_create(&level, &(struct game_options){.carried = &kit}, &error);
    require(game != NULL);
    play_by_autopilot(game, 60);
    play_at_random(game, seed, 150);
    game_destroy(game);
    level_destroy(&level);
    report_destroy(&report);
    free(text.text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    struct report report = {0};
    struct defs *defs = defs_create(&report);
    char *text = strndup((const char *)data, size);
    require(defs != NULL && text != NULL);
    bool is_read = defs_read(defs, text, &report);
    require(is_read == (report.error_count == 0));
    if (is_read) {
        play_among(defs, (uint32_t)size);
    } else {
        free(defs);
    }
    report_destroy(&report);
    free(text);
    return 0;
}
