/* What the three formats share: filling in a level within the limits. Every function reports its
 * own errors and leaves the level fit to carry on with, so that one pass finds them all. */
#pragma once

#include "base/span.h"
#include "level/dimensions.h"
#include "level/level.h"

enum {
    KIND_OUTSIDE = GRID_EDGE + 1,
    MAX_MUSIC_TRACK = 99,
};

#define DEFAULT_VIEW_DISTANCE FIXED(128, 1)

/* The lines that hold a map. Blank ones count only between others. */
struct map_lines {
    struct span lines[MAX_MAP_SIDE];
    int count;
    int width;
    int blanks_pending;
};

struct builder {
    struct level *level;
    struct report *report;
    kind_id kinds_by_hash[4 * MAX_CELL_KINDS]; /* open addressing; GRID_EDGE marks a free place */
    /* These go on past their limits. */
    int named_texture_count, given_light_count, pictured_cell_count, given_control_count,
        given_thing_count;
    struct file_position start_position; /* line 0 until there is a start */
    bool has_too_many_kinds;
    uint8_t tag_uses[MAX_TAGS + 1]; /* by tag_id; see native/tags.h */
};

/* Counts one more of `what`, such as "things". False past the limit, which it reports once. */
bool builder_count(struct builder *builder, int *count, int limit, const char *what,
                   struct file_position position);

/* Returns false. */
bool report_map_too_large(struct report *report, struct file_position position, bool is_too_wide);

/* Equal references get one id. One with line 0 as its position is a default. */
texture_id builder_texture(struct builder *builder, struct texture_reference reference);
texture_id builder_default_texture(struct builder *builder, const char *name);
texture_id builder_default_picture(struct builder *builder, const char *name);
texture_id builder_colour(struct builder *builder, uint32_t rgb, struct file_position position);
/* A copy for a texture_reference. builder_texture and level_destroy free it. */
char *builder_copy_name(struct builder *builder, struct span name);

/* Equal kinds get one index. `position` is that of a cell which needs it. */
kind_id builder_kind(struct builder *builder, const struct cell_kind *kind,
                     struct file_position position);

/* False once the map is past the limit. */
bool builder_add_row(struct builder *builder, struct map_lines *rows, struct span line);
/* Makes a grid of outside cells, and must come before any kind is added. */
bool builder_create_grid(struct builder *builder, int width, int height, texture_id ground);
/* The same, for the size and lines of `rows`. `end` is where to report that there are none. */
bool builder_create_grid_for(struct builder *builder, const struct map_lines *rows,
                             texture_id ground, struct file_position end);

/* For the character at `offset`, unless the one before it is the same mistake. */
void builder_report_glyph(struct builder *builder, struct span row, int offset, const char *advice);

void builder_add_thing(struct builder *builder, struct placed_thing thing);
void builder_set_start(struct builder *builder, int x, int y, enum direction facing,
                       struct file_position position);

/* Fully lit, from height 0 to 1. */
struct cell_kind cell_kind_open(texture_id floor, texture_id ceiling);
struct cell_kind cell_kind_wall(texture_id texture);
void cell_kind_set_faces(struct cell_kind *kind, texture_id texture);
