/* Feeds the readers of zips, pack.ini and things.ini, and plays the first level that loads.
 * Input that is not a zip is made into one, so that a change to its text gets past the checksum:
 * form feeds cut it into a manifest, definitions, a level and that level's name. */
#include "base/array.h"
#include "base/text_buffer.h"
#include "level/files.h"
#include "play.h"
#include "support/zip_writer.h"

static void write_as_zip(const char *text, size_t size, FILE *stream) {
    struct zip_member members[] = {
        {.name = "top/pack.ini"}, {.name = "top/things.ini"}, {.name = "top/a.level"}};
    const char *end = text + size;
    for (int i = 0; i < ARRAY_LENGTH(members); i++) {
        const char *cut = memchr(text, '\f', end - text);
        members[i].bytes = text;
        members[i].size = (cut != NULL ? cut : end) - text;
        text = cut != NULL ? cut + 1 : end;
    }
    char *name = strndup(text, end - text);
    members[2].name = name != NULL && name[0] != '\0' ? name : members[2].name;
    zip_write(stream, members, ARRAY_LENGTH(members));
    free(name);
}

static void play_level(struct pack *pack, int number, uint32_t seed) {
    struct level_files files = level_files_in_pack(pack, number);
    struct level level;
    struct report report = {0};
    struct error error;
    if (level_parse_with_files(&level, &files, NULL, 0, &report)) {
        struct game *game = game_create(&level, &(struct game_options){0}, &error);
        require(game != NULL);
        play_by_autopilot(game, 30);
        play_at_random(game, seed, 30);
        for (int i = 0; i < game->output.sound_count; i++) {
            defs_sound_caption(level.defs, game->output.sounds[i].sound);
        }
        require_round_trip(game, seed);
        game_destroy(game);
    }
    level_destroy(&level);
    report_destroy(&report);
}

static void use_pack(struct pack *pack, uint32_t seed) {
    const struct manifest *manifest = &pack->manifest;
    struct error error;
    pack_verify(pack, &error);
    for (int i = 0; i < pack->files.count; i++) {
        const char *name = pack->files.files[i].name;
        require(name[0] != '/' && strncmp(name, "../", 3) != 0 && strstr(name, "/../") == NULL);
    }
    for (int number = 1; number <= manifest->level_count; number++) {
        int next = manifest_next_level(manifest, number, false);
        require(next <= manifest->last_level &&
                manifest_next_level(manifest, number, true) <= manifest->level_count);
    }
    if (pack->report.error_count == 0) {
        play_level(pack, manifest->level_count, seed);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    struct text_buffer zip;
    require(text_buffer_open(&zip));
    if (size >= 2 && memcmp(data, "PK", 2) == 0) {
        fwrite(data, 1, size, zip.stream);
    } else {
        write_as_zip((const char *)data, size, zip.stream);
    }
    require(text_buffer_close(&zip));
    struct error error;
    struct pack *pack = pack_inspect_zip(fmemopen(zip.text, zip.length, "r"), "fuzz.zip", &error);
    if (pack != NULL) {
        use_pack(pack, (uint32_t)size);
    }
    pack_close(pack);
    free(zip.text);
    return 0;
}
