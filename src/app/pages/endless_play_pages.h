/* The pages of an endless run that is being played. None of them leads to a save or a restart. */
#pragma once

#include "app/pages/play_pages.h"

extern const struct play_pages endless_pages;
