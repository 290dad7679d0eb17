/* The level that is being edited: its text, and what that text means. It is a valid level after
 * every change. A change is any number of writes, or one undo or redo, and ends with draft_commit()
 * or, if anything failed, draft_abandon(). */
#pragma once

#include "editor/target.h"
#include "editor/text/cell_writer.h"
#include "level/files.h"

/* The actions of an event that does nothing yet. */
#define EMPTY_EVENT "wait 0"

/* One reading of the text. */
struct version {
    struct level level;
    struct report notes;
    int extra_holders;
};

/* Frees one on the heap, once each extra holder has called this too. Accepts NULL. */
void version_release(struct version *version);

/* Gives the first error among the notes, and returns false. */
bool version_fail(const struct version *version, struct error *error);

struct draft {
    char home[PATH_MAX];      /* a path beside which the files that it names are */
    struct level_files files; /* as of the latest draft_find_files() */
    struct string_pool strings;
    struct document document;
    struct outline outline;
    struct version *latest;
    struct version *committed; /* it lasts until the change is committed */
    struct shift shift;        /* from that one to the latest */
    int steps_moved;           /* by an undo (-1) or a redo (1) that is not committed yet */
    const char *remark;        /* about something that the change has also done, or NULL */
    struct cell_change *staged;
    int staged_count, staged_capacity;
    struct description spare; /* staged when memory has run out */
};

/* The draft is all zero but for its home, and must not move. Destroy it whatever happens. */
void draft_find_files(struct draft *draft);

/* After that. The text is a native level's. */
bool draft_begin(struct draft *draft, const char *text, size_t length, struct error *error);
void draft_destroy(struct draft *draft);

static inline const struct level *draft_level(const struct draft *draft) {
    return &draft->latest->level;
}

const struct placed_thing *draft_thing_at(const struct draft *draft, int x, int y); /* or NULL */

/* Any coordinates will do for these three. */
const struct cell_kind *draft_kind(const struct draft *draft, int x, int y);

/* All that the cell is, tidy, and with what it takes from its neighbours spelt out. */
struct description draft_cell(struct draft *draft, int x, int y);

/* The same, for the caller to alter before the next call. Stage no cell twice. */
struct description *draft_stage(struct draft *draft, int x, int y);

/* Stages an area's cells row by row. */
static inline struct description *draft_stage_nth(struct draft *draft, struct rect area,
                                                  int index) {
    return draft_stage(draft, area_x(area, index), area_y(area, index));
}

static inline bool draft_is_start(const struct draft *draft, int x, int y) {
    return x == draft_level(draft)->start_x && y == draft_level(draft)->start_y;
}

/* Writes the staged cells. No other cell changes, though a door may turn to suit its walls. An
 * action that is left with nothing to work on is taken out of its event. */
bool draft_write_cells(struct draft *draft, struct error *error);

/* A setting or an event. An empty value removes it. */
bool draft_write_line(struct draft *draft, enum part part, const char *name, const char *value,
                      struct error *error);

/* Replaces the whole text. */
bool draft_write_text(struct draft *draft, const char *text, size_t length, struct error *error);

/* For when the definitions round the level may have changed. */
bool draft_read_again(struct draft *draft, struct error *error);

bool draft_undo(struct draft *draft, struct error *error);
bool draft_redo(struct draft *draft, struct error *error);

static inline bool draft_has_changed(const struct draft *draft) {
    return draft->latest != draft->committed;
}

void draft_commit(struct draft *draft);
void draft_abandon(struct draft *draft);
