/* The pages about a pad: setting it up, and waiting for it to come back. */
#pragma once

#include "app/pages/choice.h"

page_builder pad_setup_page, pad_gone_page;
