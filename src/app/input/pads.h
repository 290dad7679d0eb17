/* What the app knows of the pads. */
#pragma once

#include "app/input/pad_setup.h"
#include "platform/input/pad/database.h"

/* A button that is being held in a menu. */
struct pad_hold {
    int pad;        /* 0 for none */
    int64_t end_ns; /* 0 until the time is next known */
};

/* All zero is no pad. */
struct pads {
    struct pad_database database;
    struct pad_setup setup;
    struct pad_hold hold;
    int count;
    int latest; /* the one that was pressed last */
    bool has_offered_setup;
};
