#pragma once

#include <check.h>

/* Every test program defines this; support/main.c runs it. */
void add_tests(TCase *tests);
