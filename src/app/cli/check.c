#include "app/cli/check.h"

#include "app/cli/named_file.h"
#include "app/loading/pack_pictures.h"
#include "bot/check.h"

#include <stdlib.h>

static const struct file_position whole_file;

static void print_saved_game(const struct loaded_level *loaded) {
    const struct game *game = loaded->game;
    const struct player *player = &game->player;
    printf("level=%d x=%.2f y=%.2f health=%d armour=%d kills=%d seconds=%d difficulty=%s "
           "assisted=%s\n",
           loaded->source.number, (double)player->pose.x / FIXED_ONE,
           (double)player->pose.y / FIXED_ONE, player->inventory.health, player->inventory.armour,
           game->tally.kills, game->tally.ticks / TICKS_PER_SECOND,
           difficulty_name(game->difficulty), game->tally.is_assisted ? "yes" : "no");
}

static bool print_failure(const struct error *error) {
    fprintf(stderr, "raybreach: %s\n", error->text);
    return false;
}

static void print_verdict(const char *name) {
    struct error verdict;
    error_set(&verdict, "%s: no errors", name);
    puts(verdict.text);
}

static void check_secret_exit(struct loaded_level *loaded, const struct manifest *manifest) {
    int number = loaded->source.number;
    int by_secret_exit = manifest_next_level(manifest, number, true);
    bool leads_to_secret = manifest_is_secret(manifest, by_secret_exit);
    bool has_secret_exit = false;
    for (int i = 0; i < loaded->level.kind_count; i++) {
        has_secret_exit |= loaded->level.kinds[i].is_secret_exit;
    }
    if (leads_to_secret && !has_secret_exit) {
        report_note(&loaded->report, whole_file, "it has no exit=secret, so nothing leads to %s",
                    manifest->levels[by_secret_exit - 1].name);
    } else if (has_secret_exit && !leads_to_secret) {
        report_note(&loaded->report, whole_file,
                    "its secret exit is like any other, since no line of " MANIFEST_NAME
                    " gives it a secret level");
    }
}

static bool check_one(struct level_source source) {
    struct error error;
    struct loaded_level *loaded = named_file_open(source, &error);
    if (loaded == NULL) {
        return print_failure(&error);
    }
    if (loaded->is_parsed && !loaded->is_from_save) {
        check_level(&loaded->level, &loaded->report);
        if (loaded_level_pack(loaded) != NULL) {
            check_secret_exit(loaded, &loaded_level_pack(loaded)->manifest);
        }
    }
    struct error name = named_file_name(loaded, source);
    report_print(&loaded->report, "", name.text, stderr);
    bool is_valid = loaded->report.error_count == 0;
    if (is_valid) {
        print_verdict(name.text);
    }
    if (is_valid && loaded->is_from_save) {
        print_saved_game(loaded);
    }
    loaded_level_destroy(loaded);
    return is_valid;
}

static bool check_manifest(struct pack *pack) {
    for (int which = PACK_LOGO; which <= PACK_ENDING_PICTURE; which++) {
        struct bitmap picture;
        struct error error;
        if (!pack_picture_load(&picture, pack, which, &error)) {
            report_error(&pack->report, pack->manifest.positions[which], "%s", error.text);
        }
        bitmap_destroy(&picture);
    }
    report_print(&pack->report, "", pack_describe(pack, MANIFEST_NAME).text, stderr);
    return pack->report.error_count == 0;
}

/* Once, and not again for every level. */
static bool check_things(struct pack *pack) {
    struct file_contents things;
    struct error error;
    if (!level_files_read_things(&(struct level_files){pack, MANIFEST_NAME}, &things, &error)) {
        return print_failure(&error);
    }
    struct report report = {0};
    struct defs *defs = defs_create(&report);
    bool is_valid =
        defs != NULL && (things.bytes == NULL || defs_read(defs, things.bytes, &report));
    report_print(&report, "", pack_describe(pack, THINGS_NAME).text, stderr);
    report_destroy(&report);
    free(defs);
    free(things.bytes);
    return is_valid;
}

/* It gives up after a few bad levels: they tend to share one cause, and each may be slow. */
static bool check_levels(const struct pack *pack) {
    const int most_failures = 5;
    int failures = 0;
    for (int number = 1; number <= pack->manifest.level_count; number++) {
        if (failures == most_failures) {
            fprintf(stderr, "raybreach: the levels from %d on were not checked\n", number);
            break;
        }
        fflush(stdout);
        failures += !check_one((struct level_source){.number = number, .path = pack->path});
    }
    return failures == 0;
}

static bool check_pack(const char *path) {
    struct error error;
    struct pack *pack = pack_inspect(path, &error);
    if (pack == NULL) {
        return print_failure(&error);
    }
    bool has_levels = pack->report.error_count == 0;
    bool is_whole = pack_verify(pack, &error) || print_failure(&error);
    bool has_good_manifest = is_whole && check_manifest(pack);
    bool is_valid = is_whole && check_things(pack) && has_levels && check_levels(pack);
    if (is_valid && has_good_manifest) {
        print_verdict(pack->path);
    }
    pack_close(pack);
    return is_valid && has_good_manifest;
}

bool check_run(struct level_source source) {
    bool is_whole_pack =
        source.number == 0 && source.path != NULL && pack_is_recognised(source.path);
    return is_whole_pack ? check_pack(source.path) : check_one(source);
}
