/* The pages that open by themselves. */
#pragma once

#include "app/pages/choice.h"

page_builder title_page, pause_page, briefing_page, death_page, tally_page;
page_builder waiting_page; /* after the console has been away */
