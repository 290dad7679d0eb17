#include "app/store/run_table.h"

#include "base/ini_file.h"
#include "base/text_buffer.h"
#include "game/save/record.h"

#include <stdlib.h>
#include <strings.h>

enum {
    TABLE_VERSION = 1
};

// clang-format off
#define FIELD(name, member, ...) {name, offsetof(struct run_result, member), .type = __VA_ARGS__}
#define TOTAL(name, member) FIELD(name, member, FIELD_INT, .high = MAX_RUN_TOTAL)
// clang-format on

static const struct field run_fields[] = {
    TOTAL("score", score),
    TOTAL("floor", depth),
    FIELD("seed", seed, FIELD_UNSIGNED),
    FIELD("difficulty", difficulty, FIELD_CHOICE, .choices = difficulty_names),
    FIELD("assisted", is_assisted, FIELD_FLAG),
    TOTAL("kills", kills),
    TOTAL("seconds", seconds),
    FIELD("day", day, FIELD_UNSIGNED),
    FIELD("id", id, FIELD_UNSIGNED),
    {0},
};

static bool is_better(const struct run_result *one, const struct run_result *other) {
    return one->is_assisted != other->is_assisted ? other->is_assisted : one->score > other->score;
}

/* Of two that are as good, the earlier stays ahead. */
static void insert(struct run_table *table, struct run_row row) {
    int place = table->count;
    while (place > 0 && is_better(&row.result, &table->rows[place - 1].result)) {
        place--;
    }
    if (place < MAX_TABLE_RUNS) {
        table->count = int_min(table->count + 1, MAX_TABLE_RUNS);
        memmove(&table->rows[place + 1], &table->rows[place],
                (table->count - 1 - place) * sizeof row);
        table->rows[place] = row;
    }
}

static bool take_entry(void *table, const struct ini_entry *entry, struct error *error) {
    struct run_row row = {.line = entry->line};
    if (strcasecmp(entry->key, "run") != 0) {
        return error_set(error, "expected run = ...");
    }
    for (const struct field *field = run_fields; field->name != NULL; field++) {
        if (!record_read_field(record_value(span_of(entry->value), field->name), field,
                               &row.result)) {
            return error_set(error, "'%s' is missing or makes no sense", field->name);
        }
    }
    insert(table, row);
    return true;
}

bool run_table_read(struct run_table *table, const char *text, struct report *report) {
    table->count = 0;
    bool is_known = ini_file_read(text, TABLE_VERSION, take_entry, table, report);
    table->count = is_known ? table->count : 0;
    return is_known;
}

static void print_edited(const struct run_table *table, const char *text,
                         const struct run_result *result, FILE *stream) {
    int dropped_line = table->count == MAX_TABLE_RUNS ? table->rows[table->count - 1].line : 0;
    struct span rest = span_of_file(text, strlen(text));
    if (rest.length == 0) {
        fprintf(stream, "version = %d\n\n", TABLE_VERSION);
    }
    while (rest.length > 0) {
        struct span line = span_take_whole_line(&rest);
        if (line.position.line != dropped_line) {
            fprintf(stream, "%.*s\n", line.length, line.text);
        }
    }
    fputs("run =", stream);
    record_print_fields(stream, run_fields, result);
    fputc('\n', stream);
}

char *run_table_edit(const struct run_table *table, const char *text,
                     const struct run_result *result) {
    struct text_buffer buffer;
    if (text_buffer_open(&buffer)) {
        print_edited(table, text != NULL ? text : "", result, buffer.stream);
    }
    if (!text_buffer_close(&buffer)) {
        free(buffer.text);
        return NULL;
    }
    return buffer.text;
}

int run_table_find(const struct run_table *table, uint32_t id) {
    for (int i = 0; i < table->count; i++) {
        if (table->rows[i].result.id == id) {
            return i;
        }
    }
    return -1;
}

const struct run_result *run_table_best_of_seed(const struct run_table *table, uint32_t seed) {
    for (int i = 0; i < table->count; i++) {
        if (table->rows[i].result.seed == seed) {
            return &table->rows[i].result;
        }
    }
    return NULL;
}
