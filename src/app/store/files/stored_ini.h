/* An INI file that both the program and the player may edit. Every problem is reported through the
 * storage's notices. */
#pragma once

#include "app/store/files/storage.h"
#include "base/report.h"

struct ini_format {
    enum folder folder;
    const char *stem;
    const char *what; /* for the player, such as "the settings" */
    /* Reports each bad line. False, taking nothing, for text from a newer release. */
    bool (*read)(void *values, const char *text, struct report *report);
};

struct stored_ini {
    struct file_name name; /* an alternative, if a newer release has the usual one */
    char *text;            /* NULL if there is none; the caller frees it */
    bool is_writable;
};

struct stored_ini stored_ini_read(const struct storage *storage, const struct ini_format *format,
                                  void *values);

/* Takes the values from the file with the usual name, and never moves it. */
void stored_ini_peek(const struct storage *storage, const struct ini_format *format, void *values);

/* Replaces what was just read. Frees `edited`, which is NULL for a lack of memory. */
bool stored_ini_write(const struct storage *storage, const struct ini_format *format,
                      const struct stored_ini *ini, char *edited);
