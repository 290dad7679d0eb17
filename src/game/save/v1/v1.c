#include "game/save/v1/v1.h"

#include "base/hash.h"
#include "base/text_buffer.h"
#include "game/save/record.h"
#include "game/save/state.h"
#include "game/save/v1/fingerprint.h"
#include "game/save/v1/records.h"
#include "level/campaign.h"

#include <inttypes.h>

extern const struct embedded_file v1_levels[];
extern const int v1_level_count;

static const struct file_position whole_file;

/* What follows the first word of the next line and one space, trailing blanks included. */
static struct span take_value(struct span *text) {
    struct span line = span_take_whole_line(text);
    span_take_word(&line, "");
    span_take(&line, line.length > 0);
    return line;
}

static bool checksum_matches(struct span checksum, struct span text) {
    uint32_t hash = HASH_START;
    while (text.length > 0) {
        struct span line = span_take_whole_line(&text);
        if (line.length > 0) {
            hash = hash_add(hash_add_bytes(hash, line.text, line.length), '\n');
        }
    }
    char digits[9];
    snprintf(digits, sizeof digits, "%08" PRIx32, hash);
    return span_is(checksum, digits);
}

static void take_text(struct span *text, char *copy, size_t size) {
    struct span value = take_value(text);
    snprintf(copy, size, "%.*s", value.length, value.text);
}

bool v1_read_header(struct save_header *header, struct span text, struct error *error) {
    struct span checksum = take_value(&text);
    if (!checksum_matches(checksum, text)) {
        return error_set(error, "it is damaged: its checksum is wrong");
    }
    span_to_int(take_value(&text), &header->serial);
    header->serial = int_min(header->serial, INT_MAX - 1);
    header->origin = int_max(span_find(take_value(&text), origin_names), 0);
    span_to_int(take_value(&text), &header->level_number);
    span_to_int(take_value(&text), &header->seconds);
    take_text(&text, header->name, sizeof header->name);
    take_text(&text, header->path, sizeof header->path);
    return true;
}

/* The fingerprint was taken before a level without a name got that of its file. */
static bool is_level_of(uint32_t fingerprint, struct level *level) {
    bool is_same = v1_fingerprint(level) == fingerprint;
    char initial = level->name[0];
    level->name[0] = '\0';
    is_same |= v1_fingerprint(level) == fingerprint;
    level->name[0] = initial;
    return is_same;
}

static bool parse_embedded(struct level *level, const struct embedded_file *file,
                           struct report *report) {
    return level_parse(level, file->text, file->length, report);
}

/* A build with levels of its own made its saves on those, and not on the released ones. */
static bool find_campaign_level(int number, uint32_t fingerprint, struct level *level,
                                struct report *report) {
    if (number <= v1_level_count && parse_embedded(level, &v1_levels[number - 1], report) &&
        is_level_of(fingerprint, level)) {
        return true;
    }
    level_destroy(level);
    return parse_embedded(level, &campaign_levels[number - 1], report);
}

static bool find_level(const struct save_header *header, uint32_t fingerprint, struct level *level,
                       struct report *report) {
    struct report findings = {0}; /* Its notes are for the level's maker. */
    struct error error;
    bool is_found =
        (header->level_number == 0
             ? level_load(level, header->path, &findings)
             : find_campaign_level(header->level_number, fingerprint, level, &findings)) ||
        report_to_error(&findings, header->path, &error);
    report_destroy(&findings);
    return is_found || report_error(report, whole_file, "it needs its level: %s", error.text);
}

static struct game *convert(struct span text, const struct level *level, bool is_same_level,
                            struct report *report) {
    struct text_buffer records;
    bool fits =
        !text_buffer_open(&records) || v1_print_records(text, level, is_same_level, records.stream);
    struct game *game = NULL;
    if (text_buffer_close(&records) && fits) {
        game = state_read(span_of_file(records.text, records.length), level, report);
    } else {
        report_error(report, whole_file,
                     fits ? "out of memory" : "it is damaged: it does not fit its level");
    }
    free(records.text);
    return game;
}

/* Takes a game that holds only the player. */
static struct game *carry_player_over(struct game *bare, struct report *report) {
    struct error error;
    struct game *game = game_reload(bare, bare->world.level, &error);
    game_destroy(bare);
    if (game == NULL) {
        report_error(report, whole_file, "%s", error.text);
        return NULL;
    }
    report_note(report, whole_file,
                "the level has changed, and a save this old holds no copy of it; you keep your "
                "place and all that you carry, but the robots and supplies are back");
    return game;
}

struct game *v1_load(const struct save_header *header, struct span text, struct level *level,
                     struct report *report) {
    uint32_t fingerprint = v1_read_fingerprint(text);
    if (!find_level(header, fingerprint, level, report)) {
        return NULL;
    }
    bool is_same_level = is_level_of(fingerprint, level);
    struct game *game = convert(text, level, is_same_level, report);
    return game == NULL || is_same_level ? game : carry_player_over(game, report);
}
