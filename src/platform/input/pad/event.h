/* What a pad does before any layout is applied. It comes ahead of the input that it causes. */
#pragma once

#include "platform/input/pad/layout.h"
#include "platform/input/pad/model.h"

enum pad_event_kind {
    PAD_CAME, /* sent again for every pad when the console comes back */
    PAD_WENT, /* it was pulled out or lost its link; not sent when the console goes away */
    PAD_PRESSED,
    PAD_RELEASED,
};

struct pad_event {
    enum pad_event_kind kind;
    int pad; /* above 0, and different for each pad that is open */
    struct pad_source source;
    struct pad_model model;
    bool is_doubtful; /* it only numbers its buttons, and no line describes it */
};
