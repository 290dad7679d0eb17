#include "editor/text/document.h"

#include <stdlib.h>
#include <string.h>

bool document_create(struct document *document, const char *text, size_t length) {
    *document = (struct document){.text = malloc(length + 1), length, length};
    if (document->text != NULL) {
        memcpy(document->text, text, length);
    }
    return document->text != NULL;
}

void patch_destroy(struct patch *patch) {
    for (int i = 0; i < patch->count; i++) {
        free(patch->splices[i].bytes);
    }
    free(patch->splices);
    *patch = (struct patch){0};
}

static void forget_steps_from(struct document *document, int first) {
    while (document->step_count > first) {
        patch_destroy(&document->steps[--document->step_count].patch);
    }
}

void document_destroy(struct document *document) {
    forget_steps_from(document, 0);
    patch_destroy(&document->pending.patch);
    free(document->steps);
    free(document->text);
    *document = (struct document){0};
}

void patch_add(struct patch *patch, const struct document *document, struct span old,
               const char *text, size_t length) {
    size_t offset = (size_t)(old.text - document->text), old_length = (size_t)old.length;
    if (old_length == length && memcmp(old.text, text, length) == 0) {
        return;
    }
    /* Only what differs is kept. One old byte stays in, to sort it after any insertion there. */
    for (; old_length > 1 && length > 0 && document->text[offset] == *text;
         old_length--, length--) {
        offset++;
        text++;
    }
    while (old_length > 1 && length > 0 &&
           document->text[offset + old_length - 1] == text[length - 1]) {
        old_length--;
        length--;
    }
    struct splice *splices = reallocarray(patch->splices, patch->count + 1, sizeof *splices);
    patch->splices = splices != NULL ? splices : patch->splices;
    char *bytes = splices != NULL ? malloc(old_length + length) : NULL;
    if (bytes == NULL) {
        patch->has_failed = true;
        return;
    }
    memcpy(bytes, document->text + offset, old_length);
    memcpy(bytes + old_length, text, length);
    splices[patch->count] = (struct splice){offset, old_length, length, bytes, patch->count};
    patch->count++;
}

static void replace(struct document *document, size_t offset, size_t removed, const char *bytes,
                    size_t length) {
    char *at = document->text + offset;
    memmove(at + length, at + removed, document->length - offset - removed);
    memcpy(at, bytes, length);
    document->length += length - removed;
}

static void splice_in(struct document *document, const struct splice *splice) {
    replace(document, splice->offset, splice->old_length, splice->bytes + splice->old_length,
            splice->new_length);
}

static void take_back(struct document *document, const struct patch *patch) {
    for (int i = patch->count - 1; i >= 0; i--) {
        const struct splice *splice = &patch->splices[i];
        replace(document, splice->offset, splice->new_length, splice->bytes, splice->old_length);
    }
}

/* From the end of the text to its start, so that none moves the place of the next. */
static int compare_splices(const void *one, const void *other) {
    const struct splice *a = one, *b = other;
    if (a->offset != b->offset) {
        return a->offset < b->offset ? 1 : -1;
    }
    int removals = (b->old_length > 0) - (a->old_length > 0);
    return removals != 0 ? removals : b->order - a->order;
}

/* The text never gives room back, so undoing and redoing need no memory. */
static bool make_room(struct document *document, const struct patch *patch) {
    size_t capacity = document->length;
    for (int i = 0; i < patch->count; i++) {
        capacity += patch->splices[i].new_length;
    }
    if (capacity > document->capacity) {
        char *text = realloc(document->text, capacity);
        if (text == NULL) {
            return false;
        }
        document->text = text;
        document->capacity = capacity;
    }
    struct step *steps = reallocarray(document->steps, document->step_count + 1, sizeof *steps);
    if (steps == NULL) {
        return false;
    }
    document->steps = steps;
    struct patch *pending = &document->pending.patch;
    struct splice *splices =
        reallocarray(pending->splices, pending->count + patch->count, sizeof *splices);
    pending->splices = splices != NULL ? splices : pending->splices;
    return splices != NULL;
}

bool document_apply(struct document *document, struct patch *patch) {
    bool has_room = !patch->has_failed && (patch->count == 0 || make_room(document, patch));
    if (has_room && patch->count > 0) {
        struct patch *pending = &document->pending.patch;
        qsort(patch->splices, patch->count, sizeof *patch->splices, compare_splices);
        for (int i = 0; i < patch->count; i++) {
            splice_in(document, &patch->splices[i]);
            pending->splices[pending->count++] = patch->splices[i];
        }
        patch->count = 0;
    }
    patch_destroy(patch);
    return has_room;
}

void document_commit(struct document *document) {
    if (document->pending.patch.count > 0) {
        forget_steps_from(document, document->done_count);
        document->steps[document->step_count++] = document->pending;
        document->done_count++;
        document->pending = (struct step){0};
    }
}

void document_abandon(struct document *document) {
    take_back(document, &document->pending.patch);
    patch_destroy(&document->pending.patch);
    document->pending = (struct step){0};
}

struct shift document_undo(struct document *document) {
    const struct step *step = &document->steps[--document->done_count];
    take_back(document, &step->patch);
    return (struct shift){-step->shift.x, -step->shift.y};
}

struct shift document_redo(struct document *document) {
    const struct step *step = &document->steps[document->done_count++];
    for (int i = 0; i < step->patch.count; i++) {
        splice_in(document, &step->patch.splices[i]);
    }
    return step->shift;
}
