#include "app/store/saves/saves.h"

#include "app/store/saves/save_history.h"
#include "app/store/saves/save_text.h"
#include "base/clock.h"

#include <stdlib.h>

struct save_mark save_mark_unsaved(enum origin origin) {
    struct save_mark mark = {.origin = origin};
    save_mark_played(&mark);
    return mark;
}

void save_mark_played(struct save_mark *mark) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    mark->played_ns = now.tv_sec * NS_PER_SECOND + now.tv_nsec;
}

void save_mark_changed(struct save_mark *mark) {
    mark->name.text[0] = '\0';
}

static void mark_saved(struct save_mark *mark, const struct file_name *name, int serial,
                       const struct loaded_level *loaded) {
    mark->name = *name;
    mark->serial = serial;
    mark->clock = loaded->game->clock;
    mark->is_from_older_save = false;
}

static bool refresh(struct saves *saves, struct error *error) {
    return save_list_refresh(&saves->list, saves->storage, error);
}

const struct save_list *saves_list(struct saves *saves) {
    struct error ignored; /* Saving fails in the same way, and says why. */
    refresh(saves, &ignored);
    return &saves->list;
}

void saves_open(struct saves *saves, const struct storage *storage) {
    *saves = (struct saves){.storage = storage};
    saves->known_serial = save_history_next_serial(saves_list(saves)) - 1;
}

void saves_close(struct saves *saves) {
    save_list_destroy(&saves->list);
}

static bool write_save(struct saves *saves, const struct file_name *name, int serial,
                       const struct loaded_level *loaded, struct save_mark *mark,
                       struct error *error) {
    struct file_contents contents;
    if (!save_text_write(&contents, loaded, mark->origin, serial, error)) {
        return false;
    }
    bool is_written = storage_write(saves->storage, (struct stored_file){FOLDER_DATA, name->text},
                                    contents, mark->played_ns, error);
    free(contents.bytes);
    if (is_written) {
        mark_saved(mark, name, serial, loaded);
        saves->known_serial = int_max(saves->known_serial, serial);
    }
    return is_written;
}

bool saves_store(struct saves *saves, enum slot slot, const struct loaded_level *loaded,
                 struct save_mark *mark, struct error *error) {
    if (!refresh(saves, error)) {
        return false;
    }
    struct file_name name = save_list_slot_name(&saves->list, slot, loaded->pack_id);
    const struct save_entry *old = save_list_find(&saves->list, name.text);
    if (old != NULL && old->status != SAVE_READABLE) {
        return error_set(error, "%s cannot be read, so it is not replaced", name.text);
    }
    save_mark_played(mark);
    return write_save(saves, &name, save_history_next_serial(&saves->list), loaded, mark, error);
}

static bool is_saved(const struct save_list *list, const struct loaded_level *loaded,
                     const struct save_mark *mark) {
    const struct save_entry *entry = save_list_find(list, mark->name.text);
    return entry != NULL && entry->status == SAVE_READABLE &&
           entry->header.serial == mark->serial && loaded->game->clock == mark->clock;
}

/* Bounded, since a file may refuse to be deleted. */
static void trim_history(struct saves *saves, struct series series) {
    for (int tries = 0; tries < save_history_limit(series.origin); tries++) {
        const struct save_entry *surplus = save_history_surplus(saves_list(saves), series);
        if (surplus == NULL) {
            return;
        }
        storage_remove(saves->storage, (struct stored_file){FOLDER_DATA, surplus->name.text});
    }
}

bool saves_autosave(struct saves *saves, enum save_kind kind, const struct loaded_level *loaded,
                    struct save_mark *mark, struct error *error) {
    if (!refresh(saves, error)) {
        return false;
    }
    bool must_become_latest = kind == SAVE_AUTO && mark->is_from_older_save;
    if (is_saved(&saves->list, loaded, mark) && !must_become_latest) {
        return true;
    }
    struct series series = {mark->origin, loaded->pack_id};
    int serial = save_history_serial(&saves->list, series, saves->known_serial, mark->played_ns);
    struct file_name name = save_list_new_name(&saves->list, kind, serial);
    if (!write_save(saves, &name, serial, loaded, mark, error)) {
        return false;
    }
    mark->is_from_older_save = kind == SAVE_ABANDONED;
    trim_history(saves, series);
    return true;
}

struct loaded_level *saves_load(struct saves *saves, const struct file_name *name,
                                const char *pack_path, struct save_mark *mark,
                                struct error *error) {
    struct stored_file file = {FOLDER_DATA, name->text};
    struct file_contents contents;
    if (storage_read(saves->storage, file, MAX_SAVE_BYTES, &contents) != FILE_OK) {
        error_set(error, "%s cannot be read", name->text);
        return NULL;
    }
    struct save_header header;
    struct loaded_level *loaded =
        save_text_resume(saves->storage, contents, name->text, pack_path, &header, error);
    free(contents.bytes);
    if (loaded != NULL) {
        const struct save_list *list = saves_list(saves);
        *mark = save_mark_unsaved(header.origin);
        mark_saved(mark, name, header.serial, loaded);
        mark->is_from_older_save =
            save_list_find(list, name->text) != save_list_to_continue(list, save_series(&header));
    }
    return loaded;
}
