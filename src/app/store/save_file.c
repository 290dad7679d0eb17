#include "app/store/save_file.h"

#include "base/parse.h"
#include "base/text.h"
#include "level/campaign.h"

#include <string.h>

enum {
    /* Goes up when the game's text changes too, so that a newer save is known by its first line. */
    SAVE_VERSION = 1,
};

static const char *const origin_names[] = {"campaign", "practice", "file", NULL};

struct checksum {
    char text[9];
};

/* FNV-1a, over one text and then the other. */
static struct checksum checksum_of(const char *first, const char *second) {
    const char *texts[] = {first, second};
    uint32_t hash = 2166136261U;
    for (int i = 0; i < 2; i++) {
        for (const char *byte = texts[i]; *byte != '\0'; byte++) {
            hash = (hash ^ (unsigned char)*byte) * 16777619U;
        }
    }
    struct checksum checksum;
    snprintf(checksum.text, sizeof checksum.text, "%08x", (unsigned)hash);
    return checksum;
}

/* The rest of a line that starts with `key`; empty, staying on that line, if it does not. */
static const char *take_line(char **text, const char *key) {
    char *line = *text;
    char *end = strchr(line, '\n');
    if (end == NULL || strncmp(line, key, strlen(key)) != 0) {
        return "";
    }
    *end = '\0';
    *text = end + 1;
    return line + strlen(key);
}

static bool parse_header(struct save_header *header, char **text) {
    int origin = 0;
    if (!parse_int(take_line(text, "serial "), 0, INT_MAX - 1, &header->serial) ||
        !parse_choice(take_line(text, "track "), origin_names, &origin) ||
        !parse_int(take_line(text, "level "), 0, campaign_level_count, &header->level_number) ||
        !parse_int(take_line(text, "seconds "), 0, INT_MAX, &header->seconds)) {
        return false;
    }
    header->origin = origin;
    snprintf(header->name, sizeof header->name, "%s", take_line(text, "name "));
    text_make_printable(header->name);
    snprintf(header->path, sizeof header->path, "%s", take_line(text, "file "));
    return (header->level_number == 0) == (header->origin == ORIGIN_FILE);
}

/* A save may have been through a program that changes line endings. */
static void drop_carriage_returns(char *text) {
    char *kept = text;
    do {
        *kept = *text;
        kept += *text != '\r';
    } while (*text++ != '\0');
}

enum save_status save_file_parse(struct save_file *save, char *text, struct error *error) {
    drop_carriage_returns(text);
    int version = 0;
    if (!parse_int(take_line(&text, "raybreach save "), 1, INT_MAX, &version)) {
        error_set(error, "it is damaged, or not a saved game");
        return SAVE_DAMAGED;
    }
    if (version > SAVE_VERSION) {
        error_set(error, "format %d is from a newer release of raybreach", version);
        return SAVE_NEWER;
    }
    const char *checksum = take_line(&text, "checksum ");
    if (strcmp(checksum, checksum_of(text, "").text) != 0) {
        error_set(error, "it is damaged: its checksum is wrong");
        return SAVE_DAMAGED;
    }
    if (!parse_header(&save->header, &text)) {
        error_set(error, "it is of a level that this release does not have");
        return SAVE_NEWER;
    }
    save->game_text = text;
    return SAVE_READABLE;
}

void save_file_print(const struct save_file *save, FILE *stream) {
    const struct save_header *header = &save->header;
    char lines[sizeof *header + 128];
    snprintf(lines, sizeof lines, "serial %d\ntrack %s\nlevel %d\nseconds %d\nname %s\nfile %s\n",
             header->serial, origin_names[header->origin], header->level_number, header->seconds,
             header->name, header->path);
    fprintf(stream, "raybreach save %d\nchecksum %s\n%s%s", SAVE_VERSION,
            checksum_of(lines, save->game_text).text, lines, save->game_text);
}
