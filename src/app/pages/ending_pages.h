/* The end of the story, which leads to the run's totals and then to the credits. */
#pragma once

#include "app/pages/choice.h"

page_builder ending_page;
