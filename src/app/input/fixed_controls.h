/* The controls of the menus and the lab. They are fixed, so that no rebinding can lock a player
 * out. Each function is false, leaving its result alone, for any other control. */
#pragma once

#include "ui/lab/lab.h"
#include "ui/menu/menu.h"

bool find_menu_input(int control, enum menu_input *input);
bool find_lab_key(int control, enum lab_key *key);
