#!/bin/sh
# Usage: test_bmp2c.sh BMP2C MANUAL COMPILER...
bmp2c=$(realpath "$1")
manual=$(realpath "$2")
shift 2
compiler=$*
# shellcheck source=tests/support/script.sh
. "$(dirname "$0")/../support/script.sh"

compile() {
    $compiler -Wall -Wextra -Wpedantic -Werror -D_GNU_SOURCE "$@"
}

# 2x2 at 24 bits: red and green above blue and magenta.
{
    printf 'BM\52\0\0\0\0\0\0\0\32\0\0\0\14\0\0\0\2\0\2\0\1\0\30\0'
    printf '\377\0\0\377\0\377\0\0\0\0\377\0\377\0\0\0'
} >tile.bmp
"$bmp2c" tile.bmp >expected.c

output_links_with_its_header() {
    "$bmp2c" -o tile.c --header tile.h tile.bmp
    cmp tile.c expected.c
    cat >main.c <<'END'
#include "tile.h"
#include "tile.h"
#include <stdio.h>
int main(void) {
    printf("%dx%d %x %x %x %x", TILE_WIDTH, TILE_HEIGHT, tile[0], tile[1], tile[2], tile[3]);
}
END
    compile main.c tile.c -o main
    expect 0 '2x2 7c00 3e0 1f fc1f' ./main
}

options_choose_the_name_and_key() {
    expect 0 'const uint16_t wall[] =' "$bmp2c" -n wall tile.bmp
    expect 0 '0x001f, 0x7c1f' "$bmp2c" --key none tile.bmp
    expect 0 '0x801f, 0x7c1f' "$bmp2c" tile.bmp --key=0000FF
}

any_file_name_gives_valid_c() {
    mkdir names
    for name in 'red door' 8ball int bool linux main uint16_t size SIZE_MAX int8 _Bool __LINE__ \
        floor exit sinf y1 '' . -x 'a*' '"??\%s' 'café' "$(printf 'a\nb')"; do
        cp tile.bmp "names/$name.bmp"
        "$bmp2c" -o named.c "names/$name.bmp"
        compile -fsyntax-only named.c || fail "the C for '$name.bmp'"
    done
    expect 0 'uint16_t red_door[]' "$bmp2c" 'names/red door.bmp'
    expect 0 '#define IMAGE_FLOOR_WIDTH 2' "$bmp2c" names/floor.bmp
}

failure_leaves_the_output_alone() {
    mkdir out
    echo old >out/kept
    head -c 30 tile.bmp >cut.bmp
    printf '\211PNG\r\n' >png.bmp
    expect 1 'bmp2c: cut.bmp: truncated' "$bmp2c" -o out/kept cut.bmp
    expect 1 'really PNG' "$bmp2c" -o out/kept png.bmp
    expect 1 'Is a directory' "$bmp2c" -o out/kept out
    expect 1 'none/a.h: No such file' "$bmp2c" -o out/kept --header none/a.h tile.bmp
    expect 1 'none/a.c: No such file' "$bmp2c" -o none/a.c --header out/kept tile.bmp
    expect 1 'File too large' sh -c 'ulimit -f 0; exec "$@"' - "$bmp2c" -o out/kept tile.bmp
    expect 1 'standard output' sh -c 'exec "$@" 1<tile.bmp' - "$bmp2c" tile.bmp
    [ "$(cat out/kept) $(ls -A out)" = 'old kept' ] || fail 'a failure changed the output'
}

links_pipes_and_appending_work() {
    ln -s real.c link.c
    "$bmp2c" -o link.c tile.bmp
    cmp real.c expected.c
    tail -c +1 tile.bmp | "$bmp2c" -n tile -o /dev/stdout /dev/stdin | cmp - expected.c
    echo first >appended
    "$bmp2c" -o /dev/stdout tile.bmp >>appended
    echo first | cat - expected.c | cmp - appended
}

wrong_usage_is_status_2() {
    expect 2 'name one BMP' "$bmp2c"
    expect 2 'name one BMP' "$bmp2c" tile.bmp tile.bmp
    expect 2 'unknown option --colour' "$bmp2c" --colour tile.bmp
    expect 2 '-o needs a value' "$bmp2c" tile.bmp -o
    expect 2 'six hexadecimal' "$bmp2c" --key=0xff00 tile.bmp
    expect 2 'not a C identifier' "$bmp2c" -n 'a;b' tile.bmp
    expect 2 'same file' "$bmp2c" -o ./tile.bmp tile.bmp
    expect 2 'same file' "$bmp2c" -o both --header both tile.bmp
    expect 2 'same file' "$bmp2c" -o both --header ./both tile.bmp
}

transparent_runs_can_be_packed() {
    expect 0 '0x7c00, 0x03e0, 0x001f, 0x8001,' "$bmp2c" --pack tile.bmp
}

the_manual_agrees_with_help() {
    list_options() { grep -oE -- '--[a-z]+' | sort -u; }
    "$bmp2c" --help | list_options >helped
    tr -d '\134' <"$manual" | list_options | diff - helped
    expect 0 'bmp2c ' "$bmp2c" --version
}

output_links_with_its_header
options_choose_the_name_and_key
any_file_name_gives_valid_c
failure_leaves_the_output_alone
links_pipes_and_appending_work
wrong_usage_is_status_2
transparent_runs_can_be_packed
the_manual_agrees_with_help
