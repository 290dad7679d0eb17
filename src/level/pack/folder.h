/* A pack that is a folder. No link inside it is ever followed. */
#pragma once

#include "level/pack/file_list.h"

#include <stdio.h>

/* Whether the folder itself holds a file of that name, in any case. */
bool folder_holds(const char *path, const char *name);

bool folder_list(const char *path, struct file_list *list, struct error *error);

/* `name` is from the list. NULL unless it is still a plain file, reached through plain folders. */
FILE *folder_open_file(const char *path, const char *name, struct error *error);
