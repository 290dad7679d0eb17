#!/bin/sh
# Usage: test_integer_only.sh SRC COMPILER...
# The simulation, the generator, the fixed caster and the portable renderer use no floating point.
#
# Each file is compiled without floating-point registers, and unoptimised so that nothing folds
# away. GCC then rejects most floating point. What is left, and all of it under Clang, becomes
# calls to library routines, which show as undefined symbols.
src=$(realpath "$1")
shift
compiler=$*
# shellcheck source=tests/support/script.sh
. "$(dirname "$0")/../support/script.sh"

compile() {
    object=objects/$(echo "${1#"$src"/}" | tr / -).o
    $compiler -std=c11 -D_GNU_SOURCE -I"$src" -O0 -mgeneral-regs-only -c "$1" -o "$object"
}

list_sources() {
    find "$src/base" "$src/defs" "$src/level" "$src/world" "$src/game" "$src/bot" \
        "$src/generate" "$src/cast" "$src/render" -name '*.c' \
        ! -path "$src/cast/float_caster.c" \
        ! -path "$src/render/kernels/x86.c" ! -path "$src/render/kernels/neon.c"
}

# Patterns for libgcc's soft float (__mulsf3, __fixdfsi), ARM's, libc's parsers, and all of libm.
list_float_symbols() {
    printf '%s\n' '__[a-z]*[sdxthb]f([sdxthb][fi])?[0-9]?' '__(mul|div)[sdxth]c3' \
        '__aeabi_(c?[fd](add|r?sub|mul|div|neg|r?cmp.*|2.*)|u?[il]2[fd])' 'atof|strto(f|l?d)'
    nm -PD --defined-only "$($compiler -print-file-name=libm.so.6)" | sed 's/[ @].*//'
}

# Reads the names of files. All are searched at once, since nm and grep are slow to start.
check() {
    rm -f objects/*
    while read -r source; do
        compile "$source" || fail "$source needs floating point, or does not compile"
    done
    nm -PAu objects/* >symbols
    calls=$(cut -d' ' -f2 symbols | sort -u | grep -xEf float-symbols) || return 0
    fail "this needs floating point: $(grep -wF "$calls" symbols)"
}

expect_caught() {
    echo "$1" >bad.c
    $compiler -c bad.c
    printf '%s\n' good.c bad.c good.c | expect 1 'needs floating point' check
}

mkdir objects
echo 'int twice(int n) { return 2 * n; }' >good.c
if ! compile good.c; then
    echo 'skipped: this compiler cannot turn floating point off'
    exit 77
fi
list_float_symbols >float-symbols
grep -qx sqrt float-symbols || fail "cannot list libm's symbols"

list_sources >sources
check <sources
echo "$(wc -l <sources) files are free of floating point"

expect_caught 'int scale(int n) { return n * 1.5f; }'
expect_caught 'int is_less(double *a, double *b) { return *a < *b; }'
expect_caught 'long lround(double); long nearest(double *a) { return lround(*a); }'
expect_caught 'double sqrt(double); double (*root)(double) = sqrt;'
