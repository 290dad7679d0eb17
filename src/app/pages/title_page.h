/* A pack's title, which leads to every way of playing. */
#pragma once

#include "app/pages/choice.h"

page_builder title_page;
