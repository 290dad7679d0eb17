/* The pack that is part of the program: the campaign. */
#pragma once

#include "base/embedded_file.h"
#include "level/pack/file_list.h"

bool built_in_list(struct file_list *list, struct error *error);

/* By a listed file's index. */
const struct embedded_file *built_in_file(int index);
