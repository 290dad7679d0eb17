#include "app/store/profile.h"

#include "app/store/files/stored_ini.h"
#include "app/store/progress_text.h"
#include "app/store/settings_text.h"
#include "base/hash.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static bool read_settings(void *settings, const char *text, struct report *report) {
    return settings_read(settings, text, report);
}

static bool read_progress(void *progress, const char *text, struct report *report) {
    return progress_read(progress, text, report);
}

static const struct ini_format settings_format = {FOLDER_CONFIG, "settings", "the settings",
                                                  read_settings};

static struct ini_format progress_format(const struct profile *profile) {
    return (struct ini_format){FOLDER_DATA, profile->progress_stem, "the best times",
                               read_progress};
}

void profile_open(struct profile *profile, struct notices *notices,
                  const struct keep_alive *keep_alive) {
    *profile = (struct profile){.settings = settings_default(), .progress.levels_reached = 1};
    storage_open(&profile->storage, notices, keep_alive);
    free(stored_ini_read(&profile->storage, &settings_format, &profile->settings).text);
    profile->stored_settings = profile->settings;
    saves_open(&profile->saves, &profile->storage);
    profile->runs.storage = &profile->storage;
}

void profile_close(struct profile *profile) {
    saves_close(&profile->saves);
}

struct settings profile_peek_settings(void) {
    struct notices ignored = {0};
    struct storage storage;
    storage_open(&storage, &ignored, &(struct keep_alive){0});
    struct settings settings = settings_default();
    stored_ini_peek(&storage, &settings_format, &settings);
    return settings;
}

void profile_store_settings(struct profile *profile) {
    struct settings merged = profile->stored_settings;
    if (memcmp(&profile->settings, &profile->stored_settings, sizeof merged) == 0) {
        return;
    }
    struct stored_ini ini = stored_ini_read(&profile->storage, &settings_format, &merged);
    if (ini.text == NULL) {
        merged = profile->stored_settings; /* A damaged or newer file has no say. */
    }
    settings_apply_changes(&merged, &profile->stored_settings, &profile->settings);
    if (stored_ini_write(&profile->storage, &settings_format, &ini,
                         settings_edit(ini.text, &merged))) {
        profile->settings = profile->stored_settings = merged;
    }
    free(ini.text);
}

/* A hash of its file's name, so that its times stay with it when the pack's order changes. */
static int level_id(const struct manifest *manifest, int number) {
    const char *name = manifest->levels[number - 1].name;
    uint32_t hash = hash_add_bytes(HASH_START, name, strlen(name));
    for (int earlier = 0; earlier < number - 1; earlier++) {
        if (strcmp(manifest->levels[earlier].name, name) == 0) {
            hash = hash_add(hash, 1); /* A pack may list one file several times. */
        }
    }
    return (int)(hash % INT_MAX) + 1;
}

static struct progress no_progress_in(const struct pack *pack) {
    const struct manifest *manifest = &pack->manifest;
    struct progress progress = {
        .levels_reached = 1,
        .first_secret = manifest->level_count > manifest->last_level ? manifest->last_level + 1 : 0,
        .has_ids = pack->id != BUILT_IN_PACK_ID,
    };
    for (int number = 1; progress.has_ids && number <= manifest->level_count; number++) {
        progress.ids[number] = level_id(manifest, number);
    }
    return progress;
}

void profile_use_pack(struct profile *profile, const struct pack *pack) {
    struct progress fresh = no_progress_in(pack);
    char stem[sizeof profile->progress_stem] = "progress";
    if (pack->id != BUILT_IN_PACK_ID) {
        snprintf(stem, sizeof stem, "progress-%08" PRIx32, pack->id);
    }
    if (strcmp(stem, profile->progress_stem) == 0 &&
        fresh.first_secret == profile->progress.first_secret &&
        memcmp(fresh.ids, profile->progress.ids, sizeof fresh.ids) == 0) {
        return;
    }
    memcpy(profile->progress_stem, stem, sizeof stem);
    profile->progress = fresh;
    struct ini_format format = progress_format(profile);
    free(stored_ini_read(&profile->storage, &format, &profile->progress).text);
}

bool profile_record_finish(struct profile *profile, struct level_layout level, int next_number,
                           enum difficulty difficulty, const struct tally *tally) {
    /* Another instance may have added to the file. */
    struct progress *progress = &profile->progress;
    struct ini_format format = progress_format(profile);
    struct stored_ini ini = stored_ini_read(&profile->storage, &format, progress);
    bool is_best = progress_record(progress, level, next_number, difficulty, tally);
    stored_ini_write(&profile->storage, &format, &ini, progress_edit(ini.text, progress));
    free(ini.text);
    return is_best;
}
