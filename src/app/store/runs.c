#include "app/store/runs.h"

#include "app/endless/seed.h"
#include "app/store/files/stored_ini.h"
#include "app/store/saves/save_text.h"

#include <fnmatch.h>
#include <inttypes.h>
#include <stdlib.h>

static bool read_table(void *table, const char *text, struct report *report) {
    return run_table_read(table, text, report);
}

static const struct ini_format table_format = {FOLDER_DATA, "best-runs", "the best runs",
                                               read_table};

/* The table is filled only from a file that is text all through. */
static struct stored_ini refresh_table(struct runs *runs) {
    struct stored_ini ini = stored_ini_read(runs->storage, &table_format, &runs->table);
    if (ini.text == NULL) {
        runs->table.count = 0;
    }
    return ini;
}

static struct file_name name_of(const struct run *run) {
    struct file_name name;
    snprintf(name.text, sizeof name.text, "endless-%08" PRIx32 ".run", run->id);
    return name;
}

static int is_run_name(const struct dirent *entry) {
    return fnmatch("endless-*.run", entry->d_name, 0) == 0;
}

/* False unless the file holds a run that can go on. */
static bool read_kept(const struct runs *runs, struct stored_file file, struct run *run) {
    struct file_contents contents;
    if (storage_read(runs->storage, file, MAX_SAVE_BYTES, &contents) != FILE_OK) {
        return false;
    }
    struct save_header header;
    struct error cause;
    enum save_status status =
        save_read_header(&header, span_of_file(contents.bytes, contents.size), &cause);
    free(contents.bytes);
    if (status == SAVE_READABLE && (header.level_number != 0 || header.path[0] != '\0')) {
        error_set(&cause, "it is a saved game, and not an endless run");
        storage_leave_alone(runs->storage, file, cause);
    } else if (status == SAVE_NEWER) {
        storage_leave_alone(runs->storage, file, cause);
    } else if (status == SAVE_DAMAGED) {
        storage_set_aside(runs->storage, file, cause);
    } else if (run_table_find(&runs->table, header.run.id) >= 0) {
        storage_remove(runs->storage, file);
    } else {
        *run = header.run;
        return true;
    }
    return false;
}

static bool is_later(struct timespec one, struct timespec other) {
    return one.tv_sec != other.tv_sec ? one.tv_sec > other.tv_sec : one.tv_nsec > other.tv_nsec;
}

static void find_kept(struct runs *runs) {
    struct dirent **names = NULL;
    struct error ignored; /* Keeping a run fails in the same way, and says why. */
    int count = storage_list(runs->storage, FOLDER_DATA, is_run_name, &names, &ignored);
    struct timespec latest = {0};
    runs->kept = (struct kept_run){0};
    for (int i = 0; i < count; i++) {
        struct stored_file file = {FOLDER_DATA, names[i]->d_name};
        struct stat status;
        struct run run;
        if (storage_stat(runs->storage, file, &status) && read_kept(runs, file, &run) &&
            (!runs_have_kept(runs) || is_later(status.st_mtim, latest))) {
            runs->kept = (struct kept_run){storage_name(file.name, 0, ""), run};
            latest = status.st_mtim;
        }
        free(names[i]);
    }
    free(names);
}

void runs_refresh(struct runs *runs) {
    free(refresh_table(runs).text);
    find_kept(runs);
}

bool runs_keep(struct runs *runs, const struct loaded_level *floor, struct error *error) {
    struct file_contents contents;
    if (!save_text_write(&contents, floor, ORIGIN_FILE, 0, error)) {
        return false;
    }
    struct file_name name = name_of(&floor->run);
    bool is_written = storage_write(runs->storage, (struct stored_file){FOLDER_DATA, name.text},
                                    contents, STORAGE_NOW, error);
    free(contents.bytes);
    return is_written;
}

struct loaded_level *runs_load(struct runs *runs) {
    struct stored_file file = {FOLDER_DATA, runs->kept.name.text};
    struct file_contents contents;
    struct save_header header;
    struct error error = {"it has ended, or cannot be read"};
    struct loaded_level *floor = NULL;
    if (runs_have_kept(runs) &&
        storage_read(runs->storage, file, MAX_SAVE_BYTES, &contents) == FILE_OK) {
        floor = save_text_resume(runs->storage, contents, file.name, NULL, &header, &error);
        free(contents.bytes);
    }
    if (floor == NULL) {
        error_prefix(&error, "could not load the run");
        notices_report(runs->storage->notices, &error);
    }
    return floor;
}

/* The table comes first: if the program dies in between, the run is known to have ended. */
void runs_end(struct runs *runs, const struct loaded_level *floor) {
    struct run_result result = run_result_of(&floor->run, floor->game);
    result.day = seed_of_day(time(NULL));
    struct stored_ini ini = refresh_table(runs); /* Another instance may have added to it. */
    if (run_table_find(&runs->table, result.id) < 0) {
        stored_ini_write(runs->storage, &table_format, &ini,
                         run_table_edit(&runs->table, ini.text, &result));
    }
    free(ini.text);
    struct file_name name = name_of(&floor->run);
    storage_remove(runs->storage, (struct stored_file){FOLDER_DATA, name.text});
    runs_refresh(runs);
}

void runs_end_kept(struct runs *runs) {
    struct loaded_level *floor = runs_load(runs);
    if (floor != NULL) {
        runs_end(runs, floor);
    } else if (runs_have_kept(runs)) {
        storage_set_aside(runs->storage, (struct stored_file){FOLDER_DATA, runs->kept.name.text},
                          (struct error){"it cannot be loaded"});
    }
    loaded_level_destroy(floor);
}
