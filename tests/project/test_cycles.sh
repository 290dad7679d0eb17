#!/bin/sh
# Usage: test_cycles.sh SRC BUILT-SRC COMPILER...
# No module depends on itself by way of others. A module is a .c file with its header, and depends
# on those that it includes and on those whose functions or data it uses.

# The rules of the game do go round: a blast hurts a barrel, which sets off a blast.
exempt=game

src=$(realpath "$1")
built=$(realpath "$2")
shift 2
compiler=$*
# shellcheck source=tests/support/script.sh
. "$(dirname "$0")/../support/script.sh"

# Both print "USER USED" pairs. Modules are named as Meson names objects: pages/page is pages_page.

# Usage: list_includes TREE FOLDER
list_includes() {
    (cd "$1" && grep -rE --include='*.[ch]' "^\s*#\s*include\s*\"$2/" "$2") |
        sed -E "s|^$2/(.*)\.[ch]:[^\"]*\"$2/(.*)\.h\".*|\1 \2|" | tr / _
}

# Usage: list_uses OBJECT-OR-LIBRARY...
list_uses() {
    nm -gPA "$@" | sed -E 's|^([^ ]*[[/])?([^ /[]*)\.c\.o\]?:|\2|' >symbols
    awk 'NR == FNR { if ($3 != "U") home[$2] = $1; next }
         $3 == "U" && $2 in home { print $1, home[$2] }' symbols symbols
}

# Usage: check TREE FOLDER OBJECT-OR-LIBRARY...
check() {
    tree=$1 folder=$2
    shift 2
    list_includes "$tree" "$folder" >pairs
    list_uses "$@" >uses
    [ -s uses ] || fail "found no calls between the modules of $folder"
    cat pairs uses | tsort >/dev/null || fail "the modules of $folder form a cycle"
}

for path in "$src"/*/; do
    name=$(basename "$path")
    [ "$name" = "$exempt" ] || check "$src" "$name" "$built/$name/lib$name.a"
done

# Usage: check_sample LINE
# `first` calls `sub/second`, which holds that line.
check_sample() {
    mkdir -p sample/sub
    echo 'void first(void);' >sample/first.h
    echo 'void second(void); void first(void) { second(); }' >sample/first.c
    printf '%s\nvoid second(void) {}\n' "$1" >sample/sub/second.c
    $compiler -I. -c sample/first.c -o first.c.o
    $compiler -I. -c sample/sub/second.c -o sub_second.c.o
    check . sample first.c.o sub_second.c.o
}

expect 0 '' check_sample ''
expect 1 'form a cycle' check_sample '#include "sample/first.h"'
expect 1 'form a cycle' check_sample 'void first(void); void back(void) { first(); }'
