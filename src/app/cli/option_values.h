/* The kinds of value that options take. Each error says what was expected. */
#pragma once

#include "app/loading/loaded_level.h"

/* "WxH", or "WxH@HZ" too unless `hz` is NULL. */
bool option_parse_size(const char *text, int *width, int *height, int *hz, struct error *error);

/* "X,Y,DEGREES". */
bool option_parse_pose(const char *text, struct start_pose *pose, struct error *error);

/* From 1 to `highest`. */
bool option_parse_count(const char *text, int highest, int *value, struct error *error);

/* A decimal from 0 to 3600, as the nearest number of ticks. */
bool option_parse_seconds(const char *text, int *ticks, struct error *error);

/* Any number of 32 bits. */
bool option_parse_seed(const char *text, uint32_t *seed, struct error *error);

/* "SEED" or "SEED,DEPTH", of a floor of an endless run. */
bool option_parse_floor(const char *text, uint32_t *seed, int *depth, struct error *error);

/* One of `names`, which end with NULL. */
bool option_parse_name(const char *text, const char *const *names, int *index, struct error *error);
