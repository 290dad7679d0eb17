#include "app/store/saves/save_history.h"

#include <stdlib.h>
#include <string.h>

enum {
    CAMPAIGN_AUTOSAVES = 16,
    OTHER_AUTOSAVES = 6,
    LATEST_ALWAYS_KEPT = 2,
    MAX_SERIAL = INT_MAX - 1,
};

int save_history_limit(enum origin origin) {
    return origin == ORIGIN_CAMPAIGN ? CAMPAIGN_AUTOSAVES : OTHER_AUTOSAVES;
}

int save_history_next_serial(const struct save_list *list) {
    return list->count > 0 ? int_min(list->entries[0].header.serial, MAX_SERIAL - 1) + 1 : 1;
}

int save_history_serial(const struct save_list *list, struct series series, int known_serial,
                        int64_t played_ns) {
    int serial = save_history_next_serial(list);
    for (int i = 0; i < list->count && list->entries[i].header.serial > known_serial; i++) {
        const struct save_entry *entry = &list->entries[i];
        if (series_is_same(save_series(&entry->header), series) && entry->played_ns > played_ns) {
            serial = entry->header.serial - 1;
        }
    }
    return serial;
}

/* To the nearest later autosave of the same level; INT_MAX if there is none. */
static int seconds_to_nearest(const struct save_list *list, const struct save_entry *entry) {
    const struct save_header *header = &entry->header;
    int nearest = INT_MAX;
    for (const struct save_entry *later = list->entries; later < entry; later++) {
        if (save_is_in_history(later, save_series(header)) &&
            later->header.level_number == header->level_number &&
            strcmp(later->header.path, header->path) == 0) {
            nearest = int_min(nearest, abs(later->header.seconds - header->seconds));
        }
    }
    return nearest;
}

const struct save_entry *save_history_surplus(const struct save_list *list, struct series series) {
    const struct save_entry *to_continue = save_list_to_continue(list, series);
    const struct save_entry *surplus = NULL;
    int least_seconds = INT_MAX;
    int count = 0;
    for (int i = 0; i < list->count; i++) {
        const struct save_entry *entry = &list->entries[i];
        if (!save_is_in_history(entry, series)) {
            continue;
        }
        count++;
        int seconds = seconds_to_nearest(list, entry);
        if (count > LATEST_ALWAYS_KEPT && entry != to_continue && seconds <= least_seconds) {
            surplus = entry;
            least_seconds = seconds;
        }
    }
    return count > save_history_limit(series.origin) ? surplus : NULL;
}
