#include "generate/pieces/table.h"

#include "base/hash.h"
#include "base/random.h"

#include <string.h>

/* Takes everything before the next heading. */
static struct span take_body(struct span *rest) {
    struct span body = *rest;
    while (rest->length > 0 && rest->text[0] != '[') {
        span_take_whole_line(rest);
    }
    body.length -= rest->length;
    return body;
}

struct span section_head(const struct embedded_file *file) {
    struct span rest = span_of_file(file->text, file->length);
    return take_body(&rest);
}

struct span section_find(const struct embedded_file *file, const char *heading, int index) {
    struct span rest = span_of_file(file->text, file->length);
    take_body(&rest);
    while (rest.length > 0) {
        bool is_named = span_is(span_take_line(&rest), heading);
        struct span body = take_body(&rest);
        if (is_named && index-- == 0) {
            return body;
        }
    }
    return span_of("");
}

int section_count(const struct embedded_file *file, const char *heading) {
    int count = 0;
    while (section_find(file, heading, count).length > 0) {
        count++;
    }
    return count;
}

bool table_read(struct table *table, struct span lines) {
    table->count = 0;
    for (struct span line; (line = span_take_statement(&lines)).length > 0;) {
        if (table->count == MAX_TABLE_ENTRIES) {
            return false;
        }
        struct span name = span_take_word(&line, "");
        span_take_character(&line, '=');
        table->entries[table->count++] = (struct table_entry){name, span_trim(line)};
    }
    return true;
}

/* Returns how many choices the name has, and finds number `wanted` if there is one. */
static int find_choice(const struct table *table, struct span name, int wanted,
                       struct span *value) {
    int count = 0;
    for (int i = 0; i < table->count; i++) {
        const struct table_entry *entry = &table->entries[i];
        struct span rest = entry->value;
        bool has_more =
            entry->name.length == name.length && !memcmp(entry->name.text, name.text, name.length);
        while (has_more) {
            const char *bar = memchr(rest.text, '|', rest.length);
            struct span choice = span_take(&rest, bar ? (int)(bar - rest.text) : rest.length);
            if (count++ == wanted) {
                *value = span_trim(choice);
            }
            has_more = span_take_character(&rest, '|');
        }
    }
    return count;
}

bool table_choose(const struct table *table, struct span name, uint32_t seed, struct span *value) {
    int count = find_choice(table, name, 0, value);
    if (count > 1) {
        struct random random = {hash_add_bytes(seed, name.text, name.length)};
        find_choice(table, name, random_between(&random, 0, count - 1), value);
    }
    return count > 0;
}
