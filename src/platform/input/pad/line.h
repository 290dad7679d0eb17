/* One line of gamecontrollerdb.txt: GUID,name,control:source,... */
#pragma once

#include "base/span.h"
#include "platform/input/pad/layout.h"
#include "platform/input/pad/model.h"

struct pad_line {
    struct pad_id id;
    struct pad_layout layout;
};

enum pad_line_status {
    PAD_LINE_USABLE,
    PAD_LINE_IRRELEVANT, /* blank, a comment, or for another system */
    PAD_LINE_BAD,
};

struct pad_source_text {
    char text[24];
};

/* Sets `error` only for a bad line. */
enum pad_line_status pad_line_parse(struct span text, struct pad_line *line, struct error *error);

/* Without a line ending. Each axis source must be a whole axis, or a half from the centre. */
void pad_line_print(FILE *stream, const struct pad_model *model, const struct pad_layout *layout);

/* Such as "b3", "-a1" or "h0.4"; "" for none. */
struct pad_source_text pad_source_format(struct pad_source source);
