/* The pages that start a game. */
#pragma once

#include "app/pages/choice.h"

page_builder new_game_page, level_select_page;
