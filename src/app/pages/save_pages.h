/* The pages that list saves. */
#pragma once

#include "app/pages/choice.h"

page_builder save_page, load_page;
