/* The pages that show the settings: options, picture, controls and help. */
#pragma once

#include "app/pages/choice.h"
#include "app/store/settings.h"

page_builder options_page, help_page;

/* The value of a setting whose item on the options page stands at `item_value`. */
int option_value(enum setting setting, int item_value);
