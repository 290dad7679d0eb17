#include "level/format/native/native.h"

#include "base/text.h"
#include "level/format/native/events.h"
#include "level/format/native/lights.h"
#include "level/format/native/map.h"
#include "level/format/native/value.h"

#include <stdlib.h>
#include <string.h>

enum {
    FORMAT_VERSION = 1,
    MAX_PAR_SECONDS = 24 * 60 * 60,
};

#define DEFAULT_FOG_DISTANCE FIXED(32, 1)

enum setting {
    SETTING_NAME,
    SETTING_BRIEFING,
    SETTING_SKY,
    SETTING_GROUND,
    SETTING_SUN,
    SETTING_FOG,
    SETTING_FOG_COLOUR,
    SETTING_VIEW,
    SETTING_PAR,
    SETTING_MUSIC,
    SETTING_SPEAKER,
    SETTING_COUNT,
};

enum section {
    SECTION_LEGEND,
    SECTION_MAP,
    SECTION_THINGS,
    SECTION_PLACES,
    SECTION_EVENTS,
    SECTION_SETTINGS, /* what comes before the first heading */
    SECTION_SKIPPED,  /* under a heading that was refused */
};

static const char *const setting_names[] = {"name", "briefing", "sky",        "ground",
                                            "sun",  "fog",      "fog-colour", "view",
                                            "par",  "music",    "speaker",    NULL};
static const char *const section_names[] = {"legend", "map", "things", "places", "events", NULL};

struct native {
    struct builder *builder;
    int section;
    /* Where each was given, or 0. */
    int setting_lines[SETTING_COUNT];
    int section_lines[SECTION_SETTINGS];
    texture_id ground;
    struct native_sections sections;
};

bool native_is_first_line(struct span line) {
    return span_is(span_take_word(&line, ""), "raybreach");
}

static bool read_version(struct report *report, struct span line) {
    struct file_position start = span_take_word(&line, "").position;
    bool says_level = span_is(span_take_word(&line, ""), "level");
    struct span number = span_trim(line);
    int version = 0;
    if (!says_level || !span_to_int(number, &version) || version == 0) {
        return report_error(report, start, "the first line must be 'raybreach level %d'",
                            FORMAT_VERSION);
    }
    return version <= FORMAT_VERSION ||
           report_error(report, number.position,
                        "format version %d is newer than %d, which this raybreach reads; update it",
                        version, FORMAT_VERSION);
}

/* Text that is too long is cut between characters. */
static void read_text(struct report *report, struct assignment assignment, char *text, int size) {
    struct span value = assignment.value;
    int length = int_min(value.length, size - 1);
    if (length < value.length) {
        while (length > 0 && (value.text[length] & 0xc0) == 0x80) {
            length--;
        }
        report_note(report, span_position_at(value, length), "the %.*s is cut to %d bytes",
                    SPAN_SHOWN(assignment.name), size - 1);
    }
    snprintf(text, size, "%.*s", length, value.text);
    text_make_printable(text);
    const char *semicolon = strstr(text, " ;");
    if (semicolon != NULL) {
        report_note(report, span_position_at(value, (int)(semicolon + 1 - text)),
                    "this ';' is part of the %.*s; a comment must have a line to itself",
                    SPAN_SHOWN(assignment.name));
    }
}

static void read_value(struct native *native, enum setting setting, struct assignment assignment) {
    struct builder *builder = native->builder;
    struct level *level = builder->level;
    struct texture_reference ground;
    switch (setting) {
    case SETTING_NAME:
        read_text(builder->report, assignment, level->name, sizeof level->name);
        break;
    case SETTING_BRIEFING:
        read_text(builder->report, assignment, level->briefing, sizeof level->briefing);
        break;
    case SETTING_SPEAKER:
        read_text(builder->report, assignment, level->speaker, sizeof level->speaker);
        break;
    case SETTING_SKY:
        value_read_texture(builder, assignment, &level->sky);
        break;
    case SETTING_GROUND:
        if (value_read_texture(builder, assignment, &ground)) {
            native->ground = builder_texture(builder, ground);
        }
        break;
    case SETTING_FOG:
        level->fog_distance = 0;
        if (!span_is(assignment.value, "none")) {
            value_read_length(builder, assignment, 1, MAX_MAP_SIDE, &level->fog_distance);
        }
        break;
    case SETTING_FOG_COLOUR:
        level->has_fog_colour = value_read_colour(builder, assignment.value, &level->fog_rgb);
        break;
    case SETTING_SUN:
        value_read_colour_or_none(builder, assignment.value, &level->sun_rgb);
        break;
    case SETTING_VIEW:
        value_read_length(builder, assignment, 1, MAX_MAP_SIDE, &level->view_distance);
        break;
    case SETTING_PAR:
        value_read_whole(builder, assignment, MAX_PAR_SECONDS, &level->par_seconds);
        break;
    default:
        value_read_music(builder, assignment, &level->music);
        break;
    }
}

/* Finds `word` among `names` and notes its line; -1 if it is unknown or has been seen before. */
static int find_first_use(struct builder *builder, struct span word, const char *what,
                          const char *const *names, int *lines) {
    int index = 0;
    if (!value_read_choice(builder, word, what, names, &index)) {
        return -1;
    }
    if (lines[index] != 0) {
        report_error(builder->report, word.position, "the %s '%s' is already given on line %d",
                     what, names[index], lines[index]);
        return -1;
    }
    lines[index] = word.position.line;
    return index;
}

static void read_setting(struct native *native, struct span line) {
    struct span name = span_take_word(&line, "=");
    if (!span_take_character(&line, '=')) {
        report_error(native->builder->report, name.position,
                     "expected 'setting = value', or a heading such as [legend] or [map]");
        return;
    }
    int setting =
        find_first_use(native->builder, name, "setting", setting_names, native->setting_lines);
    if (setting >= 0) {
        read_value(native, setting, (struct assignment){name, span_unquote(span_trim(line))});
    }
}

static void read_heading(struct native *native, struct span rest) {
    struct span name = span_take_word(&rest, "]");
    int section =
        find_first_use(native->builder, name, "section", section_names, native->section_lines);
    native->section = section >= 0 ? section : SECTION_SKIPPED;
    if (section >= 0 && (!span_take_character(&rest, ']') || rest.length > 0)) {
        report_error(native->builder->report, span_trim(rest).position,
                     "expected [%s] on a line to itself", section_names[section]);
    }
}

/* False when the rest of the file should not be read. */
static bool read_line(struct native *native, struct span line) {
    struct span rest = line;
    if (span_is_comment(line)) {
        return true;
    }
    if (span_take_character(&rest, '[')) {
        read_heading(native, rest);
    } else if (native->section == SECTION_MAP) {
        return builder_add_row(native->builder, &native->sections.cells, line);
    } else if (native->section == SECTION_THINGS) {
        return builder_add_row(native->builder, &native->sections.things, line);
    } else if (native->section == SECTION_PLACES && line.length > 0) {
        return places_add_line(&native->sections.places, native->builder, line);
    } else if (native->section == SECTION_EVENTS && line.length > 0) {
        events_read_line(native->builder, line);
    } else if (native->section == SECTION_LEGEND && line.length > 0) {
        legend_read_line(&native->sections.legend, native->builder, line);
    } else if (native->section == SECTION_SETTINGS && line.length > 0) {
        read_setting(native, line);
    }
    return true;
}

static void apply_default_settings(struct native *native) {
    struct builder *builder = native->builder;
    if (native->setting_lines[SETTING_GROUND] == 0) {
        native->ground = builder_default_texture(builder, "gravel");
    }
    if (native->setting_lines[SETTING_SKY] == 0) {
        struct assignment day = {.value = span_of("day")};
        value_read_texture(builder, day, &builder->level->sky);
    }
    if (native->setting_lines[SETTING_SUN] == 0) {
        builder->level->sun_rgb = lights_glow_of_texture(builder->level, &builder->level->sky).rgb;
    }
    if (native->setting_lines[SETTING_FOG] == 0) {
        builder->level->fog_distance = DEFAULT_FOG_DISTANCE;
    }
}

static void read_body(struct native *native, struct span file) {
    struct builder *builder = native->builder;
    while (file.length > 0) {
        if (!read_line(native, span_take_line(&file)) || report_has_overflowed(builder->report)) {
            return;
        }
    }
    apply_default_settings(native);
    if (builder_create_grid_for(builder, &native->sections.cells, native->ground, file.position)) {
        native_map_read(builder, &native->sections);
    }
}

void native_read(struct builder *builder, struct span file) {
    if (read_version(builder->report, span_take_statement(&file))) {
        struct native native = {.builder = builder, .section = SECTION_SETTINGS};
        read_body(&native, file);
        free(native.sections.places.lines);
    }
}
