#include "level/format/native/value.h"

#include "base/text.h"

#include <ctype.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

/* A lone quote is a word, since it can be a glyph. */
bool value_take(struct report *report, struct span *rest, const char *stops, struct span *value) {
    *rest = span_trim(*rest);
    struct span quoted = *rest;
    *value = span_take_word(rest, "");
    if (value->length < 2 || value->text[0] != '"') {
        *rest = quoted;
        *value = span_take_word(rest, stops);
        return true;
    }
    const char *end = memchr(quoted.text + 1, '"', quoted.length - 1);
    if (end == NULL) {
        return report_error(report, quoted.position, "this quote is never closed");
    }
    *value = span_unquote(span_take(&quoted, (int)(end + 1 - quoted.text)));
    *rest = quoted;
    return true;
}

bool value_read_colour(struct builder *builder, struct span value, uint32_t *rgb) {
    return span_to_colour(value, rgb) ||
           report_error(builder->report, value.position,
                        "'%.*s' is not a colour; write six hex digits, such as #00ff80",
                        SPAN_SHOWN(value));
}

bool value_read_colour_or_none(struct builder *builder, struct span value, uint32_t *rgb) {
    return value_read_colour(builder, span_is(value, "none") ? span_of("#000000") : value, rgb);
}

bool value_read_texture(struct builder *builder, struct assignment assignment,
                        struct texture_reference *reference) {
    struct span value = assignment.value;
    if (value.length == 0 || value.length >= PATH_MAX) {
        return report_error(builder->report, value.position,
                            "%.*s needs a texture: a built-in name, #rrggbb or a file",
                            SPAN_SHOWN(assignment.name));
    }
    bool is_file = defs_is_file_name(value);
    if (!is_file && value.text[0] == '#' && memchr(value.text, ',', value.length) == NULL) {
        uint32_t rgb = 0;
        if (!value_read_colour(builder, value, &rgb)) {
            return false;
        }
        *reference = (struct texture_reference){
            .source = TEXTURE_COLOUR, .rgb = rgb, .position = value.position};
        return true;
    }
    char *name = builder_copy_name(builder, value);
    if (name == NULL) {
        return false;
    }
    for (char *letter = name; !is_file && *letter != '\0'; letter++) {
        *letter = (char)tolower((unsigned char)*letter);
    }
    *reference = (struct texture_reference){.source = is_file ? TEXTURE_FILE : TEXTURE_BUILT_IN,
                                            .name = name,
                                            .position = value.position};
    return true;
}

bool value_read_whole(struct builder *builder, struct assignment assignment, int high,
                      int *number) {
    int read = 0;
    if (!span_to_int(assignment.value, &read) || read > high) {
        return report_error(builder->report, assignment.value.position,
                            "%.*s must be a whole number from 0 to %d, not '%.*s'",
                            SPAN_SHOWN(assignment.name), high, SPAN_SHOWN(assignment.value));
    }
    *number = read;
    return true;
}

bool value_read_length(struct builder *builder, struct assignment assignment, int low, int high,
                       fixed *length) {
    fixed read = 0;
    if (!span_to_fixed(assignment.value, ROUND_TO_NEAREST, &read) || read < fixed_from_int(low) ||
        read > fixed_from_int(high)) {
        return report_error(builder->report, assignment.value.position,
                            "%.*s must be a number from %d to %d, such as 1.5, not '%.*s'",
                            SPAN_SHOWN(assignment.name), low, high, SPAN_SHOWN(assignment.value));
    }
    *length = read;
    return true;
}

bool value_read_degrees(struct builder *builder, struct assignment assignment, int *degrees) {
    int64_t number = 0;
    int direction = span_find(assignment.value, direction_names);
    if (direction < 0 && (!span_to_integer(assignment.value, &number) || llabs(number) > 360)) {
        return report_error(builder->report, assignment.value.position,
                            "unknown direction '%.*s'; use north, east, south, west, or whole "
                            "degrees clockwise from north",
                            SPAN_SHOWN(assignment.value));
    }
    *degrees = direction >= 0 ? direction * 90 : (int)(number + 360) % 360;
    return true;
}

bool value_read_music(struct builder *builder, struct assignment assignment, int *track) {
    struct span name = assignment.value;
    char **files = builder->level->music_files;
    if (!defs_is_file_name(name) || span_has_only(name, "0123456789.-")) {
        return value_read_whole(builder, assignment, MAX_MUSIC_TRACK, track);
    }
    int index = 0;
    while (index < MAX_LEVEL_MUSIC_FILES && files[index] != NULL && !span_is(name, files[index])) {
        index++;
    }
    if (index == MAX_LEVEL_MUSIC_FILES) {
        return report_error(builder->report, name.position,
                            "more files of music than the limit of %d a level",
                            MAX_LEVEL_MUSIC_FILES);
    }
    if (files[index] == NULL && (files[index] = builder_copy_name(builder, name)) == NULL) {
        return false;
    }
    *track = FIRST_FILE_TRACK + index;
    return true;
}

bool value_read_sound(struct builder *builder, struct span name, int *sound) {
    struct error error;
    return defs_find_sound(builder->level->defs, name, sound, &error) ||
           report_error(builder->report, name.position, "%s", error.text);
}

static bool read_scenery(struct builder *builder, struct span file, int *index) {
    struct error error;
    const struct thing_def *thing = defs_scenery_from_file(builder->level->defs, file, &error);
    if (thing == NULL) {
        return report_error(builder->report, file.position, "%s", error.text);
    }
    *index = thing->base.index;
    return true;
}

bool value_read_thing(struct builder *builder, struct span name, int *index) {
    if (defs_is_file_name(name)) {
        return read_scenery(builder, name, index);
    }
    const struct def *def = defs_find(builder->level->defs, DEF_THING, name);
    if (def != NULL) {
        *index = def->index;
        return true;
    }
    char list[700];
    defs_list_names(builder->level->defs, DEF_THING, list, sizeof list);
    return report_error(builder->report, name.position, "unknown thing '%.*s'; use %s",
                        SPAN_SHOWN(name), list);
}

bool value_read_tag(struct builder *builder, struct span name, int *tag) {
    struct level *level = builder->level;
    if (!span_is_name(name, sizeof level->tags->text - 1)) {
        return report_error(builder->report, name.position,
                            "'%.*s' is not a tag; use up to %zu letters, digits, - and _",
                            SPAN_SHOWN(name), sizeof level->tags->text - 1);
    }
    tag_id found = level_find_tag(level, name);
    if (found == TAG_NONE && level->tag_count > MAX_TAGS) {
        return report_error(builder->report, name.position,
                            "more tags than the limit of %d a level", MAX_TAGS);
    }
    if (found == TAG_NONE) {
        found = (tag_id)level->tag_count++;
        memcpy(level->tags[found].text, name.text, name.length);
        level->tags[found].position = name.position;
    }
    *tag = found;
    return true;
}

bool value_read_event(struct builder *builder, struct span name, int *event) {
    struct level *level = builder->level;
    if (!span_is_name(name, sizeof level->events->name - 1)) {
        return report_error(builder->report, name.position,
                            "'%.*s' is not an event's name; use up to %zu letters, digits, - and _",
                            SPAN_SHOWN(name), sizeof level->events->name - 1);
    }
    event_id found = level_find_event(level, name);
    if (found == EVENT_NONE && level->event_count > MAX_EVENTS) {
        return report_error(builder->report, name.position,
                            "more events than the limit of %d a level", MAX_EVENTS);
    }
    if (found == EVENT_NONE) {
        found = (event_id)level->event_count++;
        memcpy(level->events[found].name, name.text, name.length);
    }
    *event = found;
    return true;
}

bool value_read_fired_event(struct builder *builder, struct span name, int *event) {
    if (!value_read_event(builder, name, event)) {
        return false;
    }
    struct file_position *firer = &builder->level->events[*event].first_firer;
    *firer = firer->line == 0 ? name.position : *firer;
    return true;
}

bool value_read_string(struct builder *builder, struct span text, int max_bytes, int *offset) {
    struct level *level = builder->level;
    if (text.length == 0 || text.length > max_bytes) {
        return report_error(builder->report, text.position,
                            "this text has %d bytes; write from 1 to %d, in double quotes",
                            text.length, max_bytes);
    }
    *offset = level->strings_length;
    memcpy(level->strings + *offset, text.text, text.length);
    text_make_printable(level->strings + *offset);
    level->strings_length += text.length + 1;
    return true;
}

bool value_read_choice(struct builder *builder, struct span word, const char *what,
                       const char *const *names, int *index) {
    int found = span_find(word, names);
    if (found >= 0) {
        *index = found;
        return true;
    }
    char list[600];
    text_list_choices(list, sizeof list, names);
    return report_error(builder->report, word.position, "unknown %s '%.*s'; use %s", what,
                        SPAN_SHOWN(word), list);
}
