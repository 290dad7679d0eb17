#include "app/loading/level_sounds.h"

#include "base/parse.h"

struct loader {
    struct sound_bank *bank;
    const struct level_files *files;
    bool is_saved_game;
    struct report *report;
    bool has_skipped_files;
    /* The music so far, so that a file that is named twice is held once. */
    const char *names[MAX_MUSIC_FILES];
};

static const struct file_position whole_file;

static void complain(const struct loader *loader, const struct error *error) {
    if (loader->is_saved_game) {
        report_note(loader->report, whole_file, "cannot load the sound: %s", error->text);
    } else {
        report_error(loader->report, whole_file, "cannot load the sound: %s", error->text);
    }
}

static bool read_file(struct loader *loader, const char *name, size_t limit,
                      struct file_contents *contents) {
    struct error error;
    if (!sound_files_are_supported()) {
        loader->has_skipped_files = true;
        return false;
    }
    if (level_files_read(loader->files, name, limit, contents, &error) != FILE_OK) {
        complain(loader, &error);
        return false;
    }
    return true;
}

static void complain_of_contents(const struct loader *loader, const char *name,
                                 struct error *error) {
    error_prefix(error, "%s", level_files_describe(loader->files, name).text);
    complain(loader, error);
}

static void load_clips(struct loader *loader, const struct defs *defs) {
    struct sound_bank *bank = loader->bank;
    /* Each may cost its limit, so the first that is wrong ends the matter. */
    bool is_valid = true;
    for (int i = 0; is_valid && i < defs->counts[DEF_SOUND]; i++) {
        const struct sound_def *def = &defs->sounds[i];
        struct file_contents contents;
        struct error error;
        if (!read_file(loader, def->file, MAX_CLIP_FILE_BYTES, &contents)) {
            is_valid = level_files_size(loader->files, def->file) < 0;
        } else if (!sound_bank_add_clip(bank, defs_sound_of(def), def->volume, contents, &error)) {
            complain_of_contents(loader, def->file, &error);
            is_valid = false;
        }
    }
}

static enum music load_track(struct loader *loader, const char *name, enum music stand_in) {
    for (int i = 0; i < MAX_MUSIC_FILES && loader->names[i] != NULL; i++) {
        if (strcmp(loader->names[i], name) == 0) {
            return MUSIC_FIRST_FILE + i;
        }
    }
    struct file_contents contents;
    struct error error;
    if (loader->bank->music_bytes > MAX_BANK_MUSIC_BYTES ||
        !read_file(loader, name, MAX_BANK_MUSIC_BYTES, &contents)) {
        return stand_in;
    }
    enum music music = sound_bank_add_track(loader->bank, contents, &error);
    if (music == MUSIC_NONE) {
        complain_of_contents(loader, name, &error);
        return stand_in;
    }
    loader->names[music - MUSIC_FIRST_FILE] = name;
    return music;
}

static const char *pack_music(const struct level_files *files, enum pack_text which) {
    return files->pack != NULL ? files->pack->manifest.texts[which] : "";
}

static bool is_track_number(const char *value, int *track) {
    return parse_int(value, 0, FIRST_FILE_TRACK - 1, track);
}

static enum music load_pack_music(struct loader *loader, enum pack_text which, enum music usual) {
    const char *value = pack_music(loader->files, which);
    int track = 0;
    return value[0] == '\0'                 ? usual
           : is_track_number(value, &track) ? music_for_level(track)
                                            : load_track(loader, value, usual);
}

void level_sounds_load(struct level_sounds *sounds, const struct level *level,
                       const struct level_files *files, bool is_saved_game, struct report *report) {
    *sounds = (struct level_sounds){.bank = sound_bank_create()};
    if (sounds->bank == NULL) {
        report_error(report, whole_file, "out of memory");
        return;
    }
    struct loader loader = {sounds->bank, files, is_saved_game, .report = report};
    if (level->defs != NULL) {
        load_clips(&loader, level->defs);
    }
    for (int i = 0; i < MAX_LEVEL_MUSIC_FILES && level->music_files[i] != NULL; i++) {
        sounds->files[i] = load_track(&loader, level->music_files[i], MUSIC_FIRST_TRACK);
    }
    sounds->title = load_pack_music(&loader, PACK_TITLE_MUSIC, MUSIC_TITLE);
    sounds->ending = load_pack_music(&loader, PACK_ENDING_MUSIC, MUSIC_ENDING);
    sounds->boss = load_pack_music(&loader, PACK_BOSS_MUSIC, MUSIC_BOSS);
    if (loader.has_skipped_files) {
        report_note(report, whole_file,
                    "this raybreach was built without libsndfile, so it plays no sound files");
    }
}

void level_sounds_destroy(struct level_sounds *sounds) {
    sound_bank_release(sounds->bank);
    *sounds = (struct level_sounds){0};
}

enum music level_sounds_track(const struct level_sounds *sounds, int track) {
    int file = track - FIRST_FILE_TRACK;
    return file >= 0 && file < MAX_LEVEL_MUSIC_FILES ? sounds->files[file] : music_for_level(track);
}

bool level_visit_sound_files(const struct level *level, const struct level_files *files,
                             bool (*visit)(void *context, const char *name), void *context) {
    bool goes_on = true;
    for (int i = 0; goes_on && level->defs != NULL && i < level->defs->counts[DEF_SOUND]; i++) {
        goes_on = visit(context, level->defs->sounds[i].file);
    }
    for (int i = 0; goes_on && i < MAX_LEVEL_MUSIC_FILES && level->music_files[i] != NULL; i++) {
        goes_on = visit(context, level->music_files[i]);
    }
    for (int which = PACK_TITLE_MUSIC; goes_on && which <= PACK_BOSS_MUSIC; which++) {
        const char *value = pack_music(files, which);
        goes_on = value[0] == '\0' || is_track_number(value, &(int){0}) || visit(context, value);
    }
    return goes_on;
}
