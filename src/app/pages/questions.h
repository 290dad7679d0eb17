/* The pages that ask before a choice is carried out. The first answer of each loses nothing. */
#pragma once

#include "app/pages/choice.h"

page_builder new_game_question, restart_question;
page_builder quick_load_question;    /* when the quick save is of another level */
page_builder changed_level_question; /* when a save is of a file that has been edited since */
page_builder unsaved_question;       /* when the game that is being left could not be saved */
