/* It is not read by inih, whose lines are too short for a list of levels or a paragraph. */
#include "level/pack/manifest.h"

#include "base/ini_file.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>

enum {
    MANIFEST_VERSION = 1,
    MAX_HEADING_BYTES = 48,
};

static const char *const text_keys[PACK_TEXT_COUNT + 1] = {
    [PACK_NAME] = "name",
    [PACK_AUTHOR] = "author",
    [PACK_TITLE_TEXT] = "title-text",
    [PACK_ENDING_TEXT] = "ending",
    [PACK_ENDING_HEADING] = "ending-heading",
    [PACK_CREDITS] = "credits",
    [PACK_LOGO] = "logo",
    [PACK_SMALL_LOGO] = "small-logo",
    [PACK_ENDING_PICTURE] = "ending-picture",
    [PACK_TITLE_MUSIC] = "title-music",
    [PACK_ENDING_MUSIC] = "ending-music",
    [PACK_BOSS_MUSIC] = "boss-music",
};

struct entry {
    struct span key, value;
};

/* Takes an item and its comma. Quotes may be round one item or round them all. */
static struct span take_item(struct span *list) {
    const char *comma = memchr(list->text, ',', list->length);
    struct span item = span_take(list, comma != NULL ? (int)(comma - list->text) : list->length);
    span_take_character(list, ',');
    span_take_character(&item, '"');
    item = span_trim(item);
    item.length -= item.length > 0 && item.text[item.length - 1] == '"';
    return span_trim(item);
}

/* A line without a key has an empty one. Headings are passed over. */
static bool take_entry(struct span *rest, struct entry *entry) {
    struct span line;
    do {
        line = span_take_statement(rest);
    } while (line.length > 0 && (line.text[0] == '#' || line.text[0] == '['));
    bool is_found = line.length > 0;
    line = ini_line_prose(line);
    const char *equals = memchr(line.text, '=', line.length);
    entry->key = span_trim(span_take(&line, equals != NULL ? (int)(equals - line.text) : 0));
    span_take_character(&line, '=');
    entry->value = span_trim(line);
    return is_found;
}

static bool add_level(struct manifest *manifest, struct span name, int entered_from,
                      struct report *report) {
    if (manifest->level_count == MAX_PACK_LEVELS) {
        return report_error(report, name.position, "more levels than the limit of %d a pack",
                            MAX_PACK_LEVELS);
    }
    char *copy = strndup(name.text, name.length);
    if (copy == NULL) {
        return report_error(report, name.position, "out of memory");
    }
    manifest->levels[manifest->level_count++] =
        (struct pack_level){copy, name.position, entered_from};
    return true;
}

static bool read_levels(struct manifest *manifest, struct span list, struct report *report) {
    bool fits = true;
    while (fits && list.length > 0) {
        struct span name = take_item(&list);
        fits = name.length == 0 || add_level(manifest, name, 0, report);
    }
    return fits;
}

static void read_secret(struct manifest *manifest, struct span list, struct report *report) {
    struct span from = take_item(&list);
    struct span name = take_item(&list);
    int number = manifest_find_level(manifest, from);
    if (name.length == 0 || list.length > 0) {
        report_error(report, from.position,
                     "name the level that has the secret exit, then the secret level, with a comma "
                     "between");
    } else if (number == 0 || manifest_is_secret(manifest, number)) {
        report_error(report, from.position, "'%.*s' is not in the list of levels",
                     SPAN_SHOWN(from));
    } else if (manifest_is_secret(manifest, manifest_next_level(manifest, number, true))) {
        report_error(report, from.position, "'%.*s' already leads to a secret level",
                     SPAN_SHOWN(from));
    } else {
        add_level(manifest, name, number, report);
    }
}

static bool is_paragraph(int which) {
    return which == PACK_TITLE_TEXT || which == PACK_ENDING_TEXT || which == PACK_CREDITS;
}

/* Each further entry of a paragraph is a new line, and a line without a key carries on the last. */
static void read_text(struct manifest *manifest, enum pack_text which, struct entry entry,
                      struct report *report) {
    struct span value = ini_prose_unquote(entry.value);
    char *text = manifest->texts[which];
    int used = (int)strlen(text);
    int limit = is_paragraph(which) || which >= PACK_LOGO ? PACK_TEXT_BYTES - 1 : MAX_HEADING_BYTES;
    if (used > 0 && !is_paragraph(which)) {
        report_error(report, value.position, "%s is already given on line %d", text_keys[which],
                     manifest->positions[which].line);
    } else if (used + (used > 0) + value.length > limit) {
        report_error(report, value.position, "%s is longer than the limit of %d bytes",
                     text_keys[which], limit);
    } else {
        if (used > 0) {
            text[used++] = entry.key.length > 0 ? '\n' : ' ';
        }
        memcpy(text + used, value.text, value.length);
        text_make_printable(text + used);
        manifest->positions[which] = value.position;
    }
}

static bool read_version(struct span value, struct report *report) {
    int version = 0;
    if (!span_to_int(span_unquote(value), &version) || version == 0) {
        return report_error(report, value.position,
                            "'%.*s' is not a version of this format; write version = %d",
                            SPAN_SHOWN(value), MANIFEST_VERSION);
    }
    return version <= MANIFEST_VERSION ||
           report_error(report, value.position, "format %d is from a newer release of raybreach",
                        version);
}

/* `key` is the entry's own, or the one that it carries on. False if reading must stop. */
static bool read_entry(struct manifest *manifest, struct span key, struct entry entry,
                       struct report *report) {
    int which = span_find(key, text_keys);
    if (span_is(key, "levels")) {
        return read_levels(manifest, entry.value, report);
    }
    if (span_is(entry.key, "version")) {
        return read_version(entry.value, report);
    }
    if (entry.key.length == 0 && !is_paragraph(which)) {
        report_error(report, entry.value.position, "expected KEY = VALUE");
    } else if (which >= 0) {
        read_text(manifest, which, entry, report);
    } else if (!span_is(key, "secret")) {
        char keys[256];
        text_list_choices(keys, sizeof keys, text_keys);
        report_note(report, key.position, "'%.*s' is ignored; use version, levels, secret, %s",
                    SPAN_SHOWN(key), keys);
    }
    return !report_has_overflowed(report) ||
           report_error(report, (struct file_position){0}, "too many of its lines make no sense");
}

void manifest_read(struct manifest *manifest, struct span text, struct report *report) {
    if (memchr(text.text, '\0', text.length) != NULL) {
        report_error(report, text.position, "it is binary or UTF-16; save it as UTF-8 text");
        return;
    }
    struct entry entry;
    struct span key = span_of("");
    bool goes_on = true;
    for (struct span rest = text; goes_on && take_entry(&rest, &entry);) {
        key = entry.key.length > 0 ? entry.key : key;
        goes_on = read_entry(manifest, key, entry, report);
    }
    manifest->last_level = manifest->level_count;
    if (goes_on && manifest->level_count == 0) {
        report_error(report, (struct file_position){0},
                     "it lists no levels; add a line such as levels = first.level, second.level");
    }
    for (struct span rest = text; goes_on && take_entry(&rest, &entry);) {
        if (span_is(entry.key, "secret")) {
            read_secret(manifest, entry.value, report);
        }
        goes_on = !report_has_overflowed(report);
    }
}

void manifest_destroy(struct manifest *manifest) {
    for (int i = 0; i < manifest->level_count; i++) {
        free(manifest->levels[i].name);
    }
    manifest->level_count = manifest->last_level = 0;
}

int manifest_find_level(const struct manifest *manifest, struct span name) {
    for (int i = 0; i < manifest->level_count; i++) {
        if (span_is(name, manifest->levels[i].name)) {
            return i + 1;
        }
    }
    return 0;
}

int manifest_next_level(const struct manifest *manifest, int number, bool by_secret_exit) {
    if (number > manifest->level_count) {
        return 0; /* An old save may be of a level that has been taken out. */
    }
    for (int i = manifest->last_level; by_secret_exit && i < manifest->level_count; i++) {
        if (manifest->levels[i].entered_from == number) {
            return i + 1;
        }
    }
    if (manifest_is_secret(manifest, number)) {
        number = manifest->levels[number - 1].entered_from;
    }
    return number < manifest->last_level ? number + 1 : 0;
}
