/* What a press does to a seed that is being entered. */
#pragma once

#include "app/endless/seed.h"
#include "base/input.h"

/* Gives an edit for seed_entry_edit(). False for a press that is the menu's. */
bool find_seed_edit(const struct seed_entry *entry, const struct user_input *event, int control,
                    int *edit);
