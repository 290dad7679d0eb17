#include "app/store/files/stored_ini.h"

#include <stdlib.h>
#include <string.h>

enum {
    MAX_INI_BYTES = 1 << 20
};

/* False if the file is a newer release's. */
static bool read_named(const struct storage *storage, const struct ini_format *format, void *values,
                       struct stored_ini *ini) {
    struct stored_file file = {format->folder, ini->name.text};
    struct file_contents contents;
    enum file_status status = storage_read(storage, file, MAX_INI_BYTES, &contents);
    ini->is_writable = status != FILE_FAILED;
    if (status != FILE_OK) {
        return true;
    }
    struct report report = {0};
    struct error cause;
    bool is_newer = !format->read(values, contents.bytes, &report);
    if (is_newer) {
        error_set(&cause, "it is from a newer release of raybreach");
        storage_leave_alone(storage, file, cause);
    } else if (strlen(contents.bytes) != contents.size) {
        error_set(&cause, "it is damaged, or not UTF-8 text");
        ini->is_writable = storage_set_aside(storage, file, cause);
    } else {
        notices_report_lines(storage->notices, storage_path(storage, file).text, &report);
        ini->text = contents.bytes;
        contents.bytes = NULL;
    }
    report_destroy(&report);
    free(contents.bytes);
    return !is_newer;
}

struct stored_ini stored_ini_read(const struct storage *storage, const struct ini_format *format,
                                  void *values) {
    struct stored_ini ini = {0};
    int alternative = 0;
    do {
        ini.name = storage_name(format->stem, alternative++, ".ini");
    } while (!read_named(storage, format, values, &ini));
    return ini;
}

void stored_ini_peek(const struct storage *storage, const struct ini_format *format, void *values) {
    struct file_name name = storage_name(format->stem, 0, ".ini");
    struct file_contents contents;
    if (storage_read(storage, (struct stored_file){format->folder, name.text}, MAX_INI_BYTES,
                     &contents) == FILE_OK) {
        struct report ignored = {0};
        format->read(values, contents.bytes, &ignored);
        report_destroy(&ignored);
        free(contents.bytes);
    }
}

bool stored_ini_write(const struct storage *storage, const struct ini_format *format,
                      const struct stored_ini *ini, char *edited) {
    struct error error;
    bool is_written = false;
    if (edited == NULL) {
        error_set(&error, "out of memory");
    } else if (!ini->is_writable) {
        error_set(&error, "%s cannot be read, so it is not replaced", ini->name.text);
    } else {
        is_written =
            (ini->text != NULL && strcmp(ini->text, edited) == 0) ||
            storage_write(storage, (struct stored_file){format->folder, ini->name.text},
                          (struct file_contents){edited, strlen(edited)}, STORAGE_NOW, &error);
    }
    free(edited);
    if (!is_written) {
        error_prefix(&error, "could not save %s", format->what);
        notices_report(storage->notices, &error);
    }
    return is_written;
}
