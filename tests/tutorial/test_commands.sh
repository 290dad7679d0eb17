#!/bin/sh
# Usage: test_commands.sh TUTORIAL-FOLDER
# Builds the steps with the commands that their pages give, and runs those that need no console.
# shellcheck source=tests/support/script.sh
. "$(dirname "$(readlink -f "$0")")/../support/script.sh"

cp "$1"/*.c .
for source in *.c; do
    [ "$(wc -l <"$source")" -le 215 ] || fail "$source is too long for one step"
    command=$(grep -m 1 "^    cc .*$source" "$1/${source%.c}.md") || fail "no command for $source"
    sh -c "$command -Wall -Wextra -Werror"
    [ "$source" != 7-console.c ] || continue # tests/console runs it, in the virtual PC

    ./a.out
    [ "$(wc -c <picture.bmp)" -eq $((54 + 4 * 640 * 360)) ] || fail "$source drew no picture"
    ./a.out 1,1,0 # on two grid lines, against two walls
    rm picture.bmp
    for pose in 0.5,0.5,0 -0.5,3,0 1e30,3,0 nan,3,0 2,3,inf 2,3; do
        expect 1 'X,Y,DEGREES' ./a.out "$pose"
    done
    mkdir picture.bmp
    expect 1 'picture.bmp: ' ./a.out
    rmdir picture.bmp
done

grep -oh '](\([^)#]*\)' "$1"/*.md | cut -c 3- | while read -r link; do
    [ -e "$1/$link" ] || fail "a page links to $link, which is not there"
done
