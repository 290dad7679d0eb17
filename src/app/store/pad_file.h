/* gamecontrollerdb.txt, and SDL's variables that add to it. Every problem is reported through the
 * storage's notices. */
#pragma once

#include "app/store/files/storage.h"
#include "platform/input/pad/database.h"

void pad_file_read_all(const struct storage *storage, struct pad_database *database);

/* Uses the layout from now on, and says whether it could be stored too. */
bool pad_file_add(const struct storage *storage, struct pad_database *database,
                  const struct pad_model *model, const struct pad_layout *layout);
