/* An error travels up as a value, and is printed once, after the console is back. */
#pragma once

#include <stdbool.h>

struct error {
    char text[1024]; /* "what is wrong; what to do", safe to print on a terminal */
};

/* All return false, so that a function can fail with `return error_set(...)`. */
bool error_set(struct error *error, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* "PATH: " and what errno means. */
bool error_from_errno(struct error *error, const char *path);

/* Puts "CONTEXT: " before the text. */
bool error_prefix(struct error *error, const char *format, ...)
    __attribute__((format(printf, 2, 3)));
