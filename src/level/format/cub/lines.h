/* The lines of a cub3D file, sorted into settings, rows of the map and what is not understood. */
#pragma once

#include "level/format/builder.h"

/* The walls come first, in the order of enum direction. */
enum cub_surface {
    CUB_SURFACE_FLOOR = DIRECTION_COUNT,
    CUB_SURFACE_CEILING,
    CUB_SURFACE_DOOR,
    CUB_SURFACE_COUNT,
};

/* A surface may be given both a picture and a colour. Line 0 marks one that is not given. */
struct cub_setting {
    struct span path;
    struct file_position colour_position;
    uint32_t rgb;
};

struct cub_lines {
    struct cub_setting settings[CUB_SURFACE_COUNT];
    struct map_lines rows;
};

/* Takes all of `file`. `lines` starts zeroed. False if the map is past the limit. */
bool cub_lines_read(struct cub_lines *lines, struct builder *builder, struct span *file);

/* Such as "NO". */
const char *cub_surface_keyword(enum cub_surface surface);

/* Whether a line is one of those that every cub3D program knows. */
bool cub_is_usual_setting(struct span line);
/* The same, for only a wall's line with a path, which no other kind of file is likely to hold. */
bool cub_is_wall_setting(struct span line);
