/* What flow.c and the files of this folder work on. */
#pragma once

#include "app/flow/ticker.h"
#include "app/modes/editing.h"
#include "app/modes/mode.h"
#include "app/pages/stack.h"

struct flow {
    struct services *services;
    struct mode mode;
    struct page_stack pages;
    struct ticker ticker;
    struct editing editing;
    struct playthrough pending; /* loaded, and waiting for a question to be answered */
    struct error save_error;    /* why the latest autosave on leaving a game failed */
    bool has_quit;
    bool has_lost_game;  /* one was quit, or left for the title, without its save */
    bool has_lost_level; /* at the latest try to quit, the editor could save it nowhere */
};
