/* The pages of a level that is being played. */
#pragma once

#include "app/pages/choice.h"

/* Those that play leads to by itself. An endless run has its own. */
struct play_pages {
    page_builder *pause, *death, *tally;
};

extern const struct play_pages level_pages;

page_builder briefing_page;
page_builder waiting_page; /* after the console has been away */
