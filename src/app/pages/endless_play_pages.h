/* The pages of an endless run that is being played. None of them leads to a save or a restart. */
#pragma once

#include "app/pages/choice.h"

page_builder run_pause_page;
page_builder floor_tally_page; /* which leads to the choice of an upgrade */
page_builder run_over_page;
