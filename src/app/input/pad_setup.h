/* Asks for each control of a pad in turn. It needs no other device: once the south and east buttons
 * are known, they skip a question and go back. */
#pragma once

#include "platform/input/pad/event.h"

enum {
    PAD_SETUP_STEPS = PAD_CONTROL_COUNT
};

/* All zero is the first question, with no pad chosen. */
struct pad_setup {
    int pad; /* the one that was pressed first, or 0 */
    struct pad_model model;
    struct pad_layout layout;
    int step;               /* PAD_SETUP_STEPS once only saving is left */
    struct pad_source held; /* the answer, which counts when it is let go */
};

struct pad_question {
    enum pad_control control;
    const char *label;
    const char *request;
};

enum pad_setup_outcome {
    SETUP_UNCHANGED,
    SETUP_CHANGED,
    SETUP_REFUSED, /* the source is another control's, or the step cannot be skipped */
    SETUP_FINISHED,
};

/* `step` is below PAD_SETUP_STEPS. */
const struct pad_question *pad_setup_question(int step);

enum pad_setup_outcome pad_setup_take(struct pad_setup *setup, const struct pad_event *event);

/* What the south button does: skips a question, or finishes after the last. */
enum pad_setup_outcome pad_setup_go_on(struct pad_setup *setup);
