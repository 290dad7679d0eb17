#include "app/store/saves/save_list.h"

#include "base/clock.h"
#include "game/save/save.h"

#include <fnmatch.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define SAVE_ENDING ".save"

static const char *const slot_stems[SLOT_COUNT] = {
    "campaign-quick", "practice-quick", "file-quick", "slot-1", "slot-2", "slot-3", "slot-4",
};
static const char *const history_prefixes[] = {
    [SAVE_AUTO] = "auto-",
    [SAVE_ABANDONED] = "abandoned-",
};

/* Version 1.0.0 sets a newer save aside, so such a file may be perfectly sound. */
static bool is_set_aside(const char *name) {
    return fnmatch("*" SAVE_ENDING ".unreadable-*", name, FNM_PERIOD) == 0;
}

static int is_save_name(const struct dirent *entry) {
    return fnmatch("*" SAVE_ENDING, entry->d_name, FNM_PERIOD) == 0 || is_set_aside(entry->d_name);
}

/* Strict, so that a copy such as "auto-1-2-boss.save" is the player's own. */
static enum save_kind kind_of(const char *name) {
    for (int kind = SAVE_AUTO; kind <= SAVE_ABANDONED; kind++) {
        size_t length = strlen(history_prefixes[kind]);
        if (strncmp(name, history_prefixes[kind], length) == 0 &&
            length + strspn(name + length, "0123456789-.") > strlen(name) - strlen(SAVE_ENDING)) {
            return kind;
        }
    }
    return SAVE_KEPT;
}

static int64_t time_ns(struct timespec time) {
    const int64_t limit = INT64_MAX / NS_PER_SECOND - 1;
    int64_t seconds = time.tv_sec;
    return (seconds > limit ? limit : seconds < 0 ? 0 : seconds) * NS_PER_SECOND + time.tv_nsec;
}

static bool is_same_file(const struct stat *one, const struct stat *other) {
    return one->st_ino == other->st_ino && one->st_size == other->st_size &&
           time_ns(one->st_mtim) == time_ns(other->st_mtim) &&
           time_ns(one->st_ctim) == time_ns(other->st_ctim);
}

/* False if the file is gone, or has now been set aside. */
static bool read_header(struct save_entry *entry, const struct storage *storage) {
    struct stored_file file = {FOLDER_DATA, entry->name.text};
    struct file_contents contents;
    enum file_status status = storage_read(storage, file, MAX_SAVE_BYTES, &contents);
    if (status != FILE_OK) {
        entry->status = SAVE_DAMAGED;
        return status == FILE_FAILED;
    }
    struct save_header header;
    struct error cause;
    entry->status = save_read_header(&header, span_of_file(contents.bytes, contents.size), &cause);
    free(contents.bytes);
    if (entry->status == SAVE_READABLE) {
        entry->header = header;
    } else if (entry->status == SAVE_NEWER) {
        storage_leave_alone(storage, file, cause);
    }
    return entry->status != SAVE_DAMAGED || is_set_aside(file.name) ||
           !storage_set_aside(storage, file, cause);
}

static bool make_entry(struct save_entry *entry, const char *name, const struct save_list *old_list,
                       const struct storage *storage) {
    *entry = (struct save_entry){.name = storage_name(name, 0, ""), .kind = kind_of(name)};
    if (!storage_stat(storage, (struct stored_file){FOLDER_DATA, name}, &entry->file)) {
        return false;
    }
    const struct save_entry *old = save_list_find(old_list, name);
    if (old != NULL && is_same_file(&old->file, &entry->file)) {
        *entry = *old;
        return true;
    }
    keep_alive_call(*storage->keep_alive); /* A save may be tens of megabytes. */
    entry->played_ns = time_ns(entry->file.st_mtim);
    return read_header(entry, storage);
}

/* Two instances that save at the same moment choose the same serial. */
static int compare_latest_first(const void *first, const void *second) {
    const struct save_entry *a = first;
    const struct save_entry *b = second;
    if (a->header.serial != b->header.serial) {
        return a->header.serial > b->header.serial ? -1 : 1;
    }
    if (a->played_ns != b->played_ns) {
        return a->played_ns > b->played_ns ? -1 : 1;
    }
    return strcmp(a->name.text, b->name.text);
}

bool save_list_refresh(struct save_list *list, const struct storage *storage, struct error *error) {
    struct dirent **names = NULL;
    int name_count = storage_list(storage, FOLDER_DATA, is_save_name, &names, error);
    if (name_count < 0) {
        return false;
    }
    struct save_list fresh = {calloc(name_count + 1, sizeof *fresh.entries), 0};
    for (int i = 0; i < name_count; i++) {
        if (fresh.entries != NULL) {
            fresh.count += make_entry(&fresh.entries[fresh.count], names[i]->d_name, list, storage);
        }
        free(names[i]);
    }
    free(names);
    if (fresh.entries == NULL) {
        return error_set(error, "out of memory");
    }
    qsort(fresh.entries, fresh.count, sizeof *fresh.entries, compare_latest_first);
    save_list_destroy(list);
    *list = fresh;
    return true;
}

void save_list_destroy(struct save_list *list) {
    free(list->entries);
    *list = (struct save_list){0};
}

const struct save_entry *save_list_find(const struct save_list *list, const char *name) {
    for (int i = 0; i < list->count; i++) {
        if (strcmp(list->entries[i].name.text, name) == 0) {
            return &list->entries[i];
        }
    }
    return NULL;
}

struct file_name save_list_slot_name(const struct save_list *list, enum slot slot, uint32_t pack) {
    char stem[32];
    snprintf(stem, sizeof stem,
             slot < SLOT_FIRST_MANUAL && pack != BUILT_IN_PACK_ID ? "%s-%08" PRIx32 : "%s",
             slot_stems[slot], pack);
    for (int alternative = 0;; alternative++) {
        struct file_name name = storage_name(stem, alternative, SAVE_ENDING);
        const struct save_entry *entry = save_list_find(list, name.text);
        if (entry == NULL || entry->status != SAVE_NEWER) {
            return name;
        }
    }
}

const struct save_entry *save_list_in_slot(const struct save_list *list, enum slot slot,
                                           uint32_t pack) {
    const struct save_entry *entry =
        save_list_find(list, save_list_slot_name(list, slot, pack).text);
    return entry != NULL && entry->status == SAVE_READABLE ? entry : NULL;
}

const struct save_entry *save_list_to_continue(const struct save_list *list, struct series series) {
    for (int i = 0; i < list->count; i++) {
        const struct save_entry *entry = &list->entries[i];
        if (entry->status == SAVE_READABLE && entry->kind != SAVE_ABANDONED &&
            series_is_same(save_series(&entry->header), series)) {
            return entry;
        }
    }
    return NULL;
}

struct file_name save_list_new_name(const struct save_list *list, enum save_kind kind, int serial) {
    char stem[48];
    snprintf(stem, sizeof stem, "%s%d-%d", history_prefixes[kind], serial, (int)getpid());
    for (int alternative = 0;; alternative++) {
        struct file_name name = storage_name(stem, alternative, SAVE_ENDING);
        if (save_list_find(list, name.text) == NULL) {
            return name;
        }
    }
}
