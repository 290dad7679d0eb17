/* For tests that make files. */
#pragma once

#include <check.h>
#include <stddef.h>

/* Runs each test in a new empty working directory, and deletes it afterwards. */
void scratch_use(TCase *tests);

void scratch_write(const char *path, const void *bytes, size_t size);
void scratch_assert_text(const char *path, const char *expected);

/* How many files the working directory holds, hidden ones included. */
int scratch_count(void);

/* Makes writes past `bytes` in any file fail, as on a full disk, until the next call. */
void scratch_limit_file_size(unsigned bytes);
