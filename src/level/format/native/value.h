/* The values of a native file's settings and attributes. Each reader reports what is wrong with
 * its value and returns false, leaving the result alone. */
#pragma once

#include "level/format/builder.h"

struct assignment {
    struct span name, value;
};

/* Takes a word, which ends at a blank or one of `stops`, or else text in double quotes. */
bool value_take(struct report *report, struct span *rest, const char *stops, struct span *value);

/* A built-in name, #rrggbb, or a path, which is anything with a dot or a slash in it. */
bool value_read_texture(struct builder *builder, struct assignment assignment,
                        struct texture_reference *reference);
bool value_read_colour(struct builder *builder, struct span value, uint32_t *rgb);
/* `none` gives 0. */
bool value_read_colour_or_none(struct builder *builder, struct span value, uint32_t *rgb);
bool value_read_whole(struct builder *builder, struct assignment assignment, int high, int *number);
/* `low` and `high` are in whole tiles. */
bool value_read_length(struct builder *builder, struct assignment assignment, int low, int high,
                       fixed *length);
/* A direction's name, or whole degrees clockwise from north. The result is from 0 to 359. */
bool value_read_degrees(struct builder *builder, struct assignment assignment, int *degrees);
/* A track's number, or a file, which is given one. */
bool value_read_music(struct builder *builder, struct assignment assignment, int *track);
bool value_read_sound(struct builder *builder, struct span name, int *sound);
/* Gives the index of its definition. A picture's file is given one, as scenery. */
bool value_read_thing(struct builder *builder, struct span name, int *index);
/* Adds the tag to the level if it is new. */
bool value_read_tag(struct builder *builder, struct span name, int *tag);
/* Adds the event to the level if it is new. The second also records that something fires it. */
bool value_read_event(struct builder *builder, struct span name, int *event);
bool value_read_fired_event(struct builder *builder, struct span name, int *event);
/* Gives the offset for level_string(). */
bool value_read_string(struct builder *builder, struct span text, int max_bytes, int *offset);
/* `what` says what `word` should have been, such as "attribute". `names` ends with NULL. */
bool value_read_choice(struct builder *builder, struct span word, const char *what,
                       const char *const *names, int *index);
