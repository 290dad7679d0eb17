#include "app/store/saves.h"

#include "base/text.h"
#include "game/save/save.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const struct {
    const char *file_name, *label;
} slots[SLOT_COUNT] = {
    [SLOT_AUTO + ORIGIN_CAMPAIGN] = {"campaign-auto.save", "Autosave"},
    [SLOT_AUTO + ORIGIN_PRACTICE] = {"practice-auto.save", "Practice auto"},
    [SLOT_AUTO + ORIGIN_FILE] = {"file-auto.save", "File auto"},
    [SLOT_QUICK + ORIGIN_CAMPAIGN] = {"campaign-quick.save", "Quick save"},
    [SLOT_QUICK + ORIGIN_PRACTICE] = {"practice-quick.save", "Practice quick"},
    [SLOT_QUICK + ORIGIN_FILE] = {"file-quick.save", "File quick"},
    [SLOT_FURTHEST] = {"campaign-furthest.save", "Furthest"},
    [SLOT_REPLACED] = {"campaign-replaced.save", "Replaced"},
    [SLOT_FIRST_MANUAL] = {"slot-1.save", "Slot 1"},
    [SLOT_FIRST_MANUAL + 1] = {"slot-2.save", "Slot 2"},
    [SLOT_FIRST_MANUAL + 2] = {"slot-3.save", "Slot 3"},
    [SLOT_FIRST_MANUAL + 3] = {"slot-4.save", "Slot 4"},
};

const char *slot_label(enum slot slot) {
    return slots[slot].label;
}

static struct stored_file slot_file(enum slot slot) {
    return (struct stored_file){FOLDER_DATA, slots[slot].file_name};
}

/* Leaves a copy of the game's text, or NULL when out of memory. */
static bool parse_and_copy(void *context, char *text, struct error *error) {
    struct save_file *save = context;
    if (!save_file_parse(save, text, error)) {
        return false;
    }
    save->game_text = strdup(save->game_text);
    return true;
}

static enum load_result read_slot(const struct storage *storage, enum slot slot,
                                  struct save_file *save) {
    *save = (struct save_file){0};
    return storage_load(storage, slot_file(slot), parse_and_copy, save);
}

static void print_save(const void *context, FILE *stream) {
    save_file_print(context, stream);
}

static bool write_slot(const struct storage *storage, enum slot slot,
                       const struct save_file *save) {
    return storage_store(storage, slot_file(slot), "the game", print_save, save);
}

static void free_save(const struct save_file *save) {
    free((char *)save->game_text);
}

void saves_list(const struct storage *storage, struct save_list *list) {
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        struct save_file save;
        list->results[slot] = read_slot(storage, slot, &save);
        list->headers[slot] = save_list_has(list, slot) ? save.header : (struct save_header){0};
        free_save(&save);
    }
}

enum slot save_list_latest(const struct save_list *list, enum origin origin) {
    enum slot latest = SLOT_NONE;
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        if (save_list_has(list, slot) && list->headers[slot].origin == origin &&
            (latest == SLOT_NONE || list->headers[slot].serial > list->headers[latest].serial)) {
            latest = slot;
        }
    }
    return latest;
}

/* False if the campaign's autosave has to be kept, and could not be. */
static bool keep_autosave(const struct storage *storage, const struct save_list *list,
                          int new_level) {
    const enum slot autosave = SLOT_AUTO + ORIGIN_CAMPAIGN;
    int old_level = list->headers[autosave].level_number;
    if (!save_list_has(list, autosave) || new_level == old_level || new_level == old_level + 1) {
        return true;
    }
    bool is_furthest =
        old_level > new_level && old_level >= list->headers[SLOT_FURTHEST].level_number;
    enum slot keeper = is_furthest ? SLOT_FURTHEST : SLOT_REPLACED;
    struct save_file save;
    read_slot(storage, autosave, &save);
    bool is_kept = save.game_text != NULL && list->results[keeper] != LOAD_STUCK &&
                   write_slot(storage, keeper, &save);
    free_save(&save);
    if (is_kept) {
        struct error news;
        error_set(&news, "the autosave of level %d is now under Load, as %s", old_level,
                  slot_label(keeper));
        notices_report(storage->notices, &news);
    }
    return is_kept;
}

/* Links are not resolved, since textures lie beside the name that was given. */
static void describe_source(struct save_header *header, struct level_source source) {
    header->level_number = source.number;
    if (source.path != NULL) {
        char *folder = source.path[0] == '/' ? NULL : getcwd(NULL, 0);
        snprintf(header->path, sizeof header->path, "%s%s%s", folder != NULL ? folder : "",
                 folder != NULL ? "/" : "", source.path);
        free(folder);
    }
}

bool save_is_of_level(const struct save_header *header, struct level_source source) {
    struct save_header own = {0};
    describe_source(&own, source);
    return header->level_number == own.level_number && strcmp(header->path, own.path) == 0;
}

static bool describe(struct save_file *save, const struct loaded_level *loaded,
                     struct error *error) {
    struct save_header *header = &save->header;
    describe_source(header, loaded->source);
    header->seconds = loaded->game->tally.ticks / TICKS_PER_SECOND;
    memcpy(header->name, loaded->level.name, sizeof header->name);
    text_make_printable(header->name);
    if (strpbrk(header->path, "\r\n") != NULL) {
        return error_set(error, "the level's path has a line break in it");
    }
    save->game_text = game_save(loaded->game, error);
    return save->game_text != NULL;
}

bool saves_store(const struct storage *storage, enum slot slot, const struct loaded_level *loaded,
                 enum origin origin) {
    struct save_list list;
    saves_list(storage, &list);
    struct save_file save = {.header.origin = origin};
    for (int other = 0; other < SLOT_COUNT; other++) {
        save.header.serial = int_max(save.header.serial, list.headers[other].serial + 1);
    }
    struct error error;
    if (list.results[slot] == LOAD_STUCK) {
        error_set(&error, "%s cannot be read, so it is not replaced", slots[slot].file_name);
    } else if (describe(&save, loaded, &error)) {
        bool is_stored = (slot != SLOT_AUTO + ORIGIN_CAMPAIGN ||
                          keep_autosave(storage, &list, loaded->source.number)) &&
                         write_slot(storage, slot, &save);
        free_save(&save);
        return is_stored;
    }
    error_prefix(&error, "could not save the game");
    notices_report(storage->notices, &error);
    return false;
}

static struct loaded_level *resume(const struct storage *storage, enum slot slot,
                                   struct keep_alive keep_alive, const struct save_file *save) {
    const struct save_header *header = &save->header;
    struct level_source source = {header->level_number,
                                  header->level_number == 0 ? header->path : NULL};
    struct error error;
    struct loaded_level *loaded = slow_load(source, keep_alive, &error);
    if (loaded == NULL || !loaded_level_is_playable(loaded, &error)) {
        loaded_level_destroy(loaded);
        error_prefix(&error, "could not load the game");
        notices_report(storage->notices, &error);
        return NULL;
    }
    bool has_restarted = false;
    loaded->game = game_load(&loaded->level, save->game_text, &has_restarted, &error);
    if (loaded->game == NULL) {
        error_prefix(&error, "%s", slots[slot].file_name);
        storage_set_aside(storage, slot_file(slot), &error);
        loaded_level_destroy(loaded);
        return NULL;
    }
    if (has_restarted) {
        notices_advise(storage->notices,
                       "The level has changed since this save, so it starts again.");
    }
    return loaded;
}

struct loaded_level *saves_load(const struct storage *storage, enum slot slot,
                                struct keep_alive keep_alive, enum origin *origin) {
    struct save_file save;
    if (read_slot(storage, slot, &save) == LOAD_ABSENT) {
        notices_remark(storage->notices, "Nothing is saved there yet");
    }
    struct loaded_level *loaded =
        save.game_text != NULL ? resume(storage, slot, keep_alive, &save) : NULL;
    *origin = save.header.origin;
    free_save(&save);
    return loaded;
}
