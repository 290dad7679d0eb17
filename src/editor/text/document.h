/* A level's text, and every change that has been made to it. It knows nothing of the format. */
#pragma once

#include "base/span.h"

/* Some bytes, and what takes their place. */
struct splice {
    size_t offset, old_length, new_length;
    char *bytes; /* the old ones, then the new */
    int order;   /* in which it was added */
};

/* Splices that do not overlap, all measured in the same text. All zero is empty. */
struct patch {
    struct splice *splices;
    int count;
    bool has_failed; /* memory ran out */
};

/* How far a change has moved the map's cells, by adding rows above or columns to the left. */
struct shift {
    int x, y;
};

/* What one undo takes back. Here the splices follow each other, each in the text of its time. */
struct step {
    struct patch patch;
    struct shift shift;
};

struct document {
    char *text;
    size_t length, capacity;
    struct step *steps;
    int step_count;
    int done_count;      /* the steps after these can be redone */
    struct step pending; /* applied, but neither committed nor abandoned */
};

bool document_create(struct document *document, const char *text, size_t length);
void document_destroy(struct document *document);

/* `old` is part of the document's text. Insertions at one place keep their order. */
void patch_add(struct patch *patch, const struct document *document, struct span old,
               const char *text, size_t length);
void patch_destroy(struct patch *patch);

/* Adds the patch to the pending step, and destroys it. False when out of memory. */
bool document_apply(struct document *document, struct patch *patch);

/* None of the rest can fail. Committing forgets what could have been redone. */
void document_commit(struct document *document);
void document_abandon(struct document *document);

/* There is such a step, and none is pending. Both return how the cells move. */
struct shift document_undo(struct document *document);
struct shift document_redo(struct document *document);
