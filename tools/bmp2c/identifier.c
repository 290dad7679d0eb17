#include "identifier.h"

#include "base/path.h"

#include <ctype.h>
#include <regex.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Up to C23, with the words that GNU C adds or predefines. */
static const char keywords[] =
    "^(alignas|alignof|asm|auto|bool|break|case|char|const|constexpr|continue|default|do|double|"
    "else|enum|extern|false|float|for|goto|i386|if|inline|int|linux|long|main|NULL|nullptr|"
    "register|restrict|return|short|signed|sizeof|static|static_assert|struct|switch|thread_local|"
    "true|typedef|typeof|typeof_unqual|union|unix|unsigned|void|volatile|while)$";

/* The types and macros of <stdint.h> and <limits.h>, and the stems of their _WIDTH macros. */
static const char integer_names[] =
    "^(u?int(_least|_fast)?([0-9]+|ptr|max)?|size|ptrdiff|wchar|wint|sig_atomic|"
    "[su]?char|u?shrt|u?l?long|bool)(_t|_min|_max|_c|_width)?$";

/* Compilers know these as functions, with or without their headers. */
static const char maths_names[] =
    "^(c?(a?(sin|cos|tan)h?|abs|exp|log|log10|pow|sqrt)|atan2|carg|cbrt|ceil|cimag|conj|copysign|"
    "cproj|creal|drem|erfc?|exp(2|10|m1)|fabs|fdim|finite|floor|fma|fmax|fmin|fmod|frexp|"
    "[lt]?gamma|hypot|ilogb|isinf|isnan|[jy][01n]|ldexp|l{0,2}(rint|round)|log(1p|2|b)|modf|nan|"
    "nearbyint|next(after|toward)|pow10|remainder|remquo|roundeven|scalb(l?n)?|signbit|"
    "significand|sincos|trunc)(f|l|[fd](16|32|64|128)x?)?(_r)?$";

/* An array with one of these names would take the C library's place in the linked program. */
static const char library_names[] =
    "^(abort|aligned_alloc|alloca|assert|atexit|ato(f|i|ll?)|bcmp|bcopy|bsearch|bzero|"
    "(c|m|re)alloc|clock|close|d?c?gettext|errno|exec[lv][ep]?|exit|fclose|feof|ferror|fflush|"
    "fe(clear|hold|raise|test)except|fe[gs]et(env|exceptflag|round)|feupdateenv|ffs(ll?|imax)?|"
    "fopen|fork|fread|free|fseek|ftell|fwrite|f?(get|put)(c|s|char)|getenv|imaxabs|r?index|"
    "is(ascii|w?(alnum|alpha|blank|cntrl|x?digit|graph|lower|print|punct|space|upper))|"
    "l{1,2}abs|l{0,2}div|mem(chr|cmp|p?cpy|move|set)|open|perror|posix_memalign|"
    "v?(f|s|sn)?(printf|scanf)|qsort|raise|s?rand|read|remove|rename|rewind|(set|long)jmp|signal|"
    "std(in|out|err)|stpn?cpy|str(n?(casecmp|cat|cmp|cpy|dup|len)|r?chr|c?spn|error|fmon|ftime|"
    "pbrk|str|to(d|f|k|u?ll?))|system|time|to(ascii|w?(lower|upper))|va_(arg|copy|end|start)|"
    "vfork|write)(_unlocked)?$";

static bool matches(const char *name, const char *pattern, int flags) {
    regex_t regex;
    if (regcomp(&regex, pattern, REG_EXTENDED | REG_NOSUB | flags) != 0) {
        abort(); /* The patterns are constant, so memory has run out. */
    }
    bool found = regexec(&regex, name, 0, NULL, 0) == 0;
    regfree(&regex);
    return found;
}

bool identifier_is_valid(const char *name) {
    return matches(name, "^[A-Za-z][A-Za-z0-9_]*$", 0) && !matches(name, keywords, 0) &&
           !matches(name, integer_names, REG_ICASE);
}

char *identifier_from_path(const char *path) {
    static const char prefix[] = "image_";
    const char *file = path_file_name(path);
    const char *dot = strrchr(file, '.');
    int length = (int)(dot == NULL ? strlen(file) : (size_t)(dot - file));
    char *prefixed;
    if (asprintf(&prefixed, "%s%.*s", prefix, length, file) < 0) {
        return NULL;
    }
    char *name = prefixed + strlen(prefix);
    for (char *letter = name; *letter != '\0'; letter++) {
        *letter = isalnum((unsigned char)*letter) ? *letter : '_';
    }
    if (identifier_is_valid(name) && !matches(name, maths_names, 0) &&
        !matches(name, library_names, 0)) {
        memmove(prefixed, name, strlen(name) + 1);
    }
    return prefixed;
}
