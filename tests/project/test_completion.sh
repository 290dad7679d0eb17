#!/bin/bash
# Usage: test_completion.sh COMPLETION RAYBREACH BMP2C
# Bash's completion offers each program's options, and the names that each option takes.
completion=$(realpath "$1")
raybreach=$(realpath "$2")
bmp2c=$(realpath "$3")
# shellcheck source=tests/support/script.sh
. "$(dirname "$0")/../support/script.sh"
# shellcheck source=tools/completion.bash
. "$completion"

# Bash's own works only at a prompt.
compopt() {
    [[ $* != '+o default' ]] || offers_files=no
}

# Usage: offer PROGRAM WORD...
# Prints what Tab offers after those words, or <files>.
offer() {
    COMP_WORDS=("$@") COMP_CWORD=$(($# - 1)) COMPREPLY=() offers_files=yes
    "_${1##*/}" "$1" "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"
    if [[ ${#COMPREPLY[@]} != 0 ]]; then
        printf '%s\n' "${COMPREPLY[@]}" | sort
    elif [[ $offers_files = yes ]]; then
        echo '<files>'
    fi
}

# Usage: expect_offer OFFER PROGRAM WORD...
expect_offer() {
    offered=$(offer "${@:2}" | xargs)
    [[ $offered = "$1" ]] || fail "${*:2}: offers '$offered', not '$1'"
}

# Usage: list_names PROGRAM OPTION
# Those in a list such as "one, two or three", which is the option's help or is in its refusal.
list_names() {
    list='[a-z0-9]+(, [a-z0-9]+)* or [a-z0-9-]+'
    {
        "$1" --help | sed -nE "s/^ +$2=[^ ]+ +($list)\$/\1/p"
        "$1" "$2=?" --version 2>&1 | grep -oE "$list"
    } | tr -s ', ' '\n' | grep -vxE 'or|a'
}

check_program() {
    "$1" --help | grep -oE -- '--[a-z][a-z-]+' | sort -u >helped
    offer "$1" -- | tr -d = | sort | diff - helped || fail "$1: the options differ from --help"

    for option in $("$1" --help | grep -oE -- '--[a-z-]+\[?=' | tr -d '[='); do
        offer "$1" "$option" = >offered
        for name in $(list_names "$1" "$option"); do
            grep -qxFe "$name" offered || fail "$option=$name is not offered"
        done
        grep -vxF '<files>' offered | while read -r name; do
            expect 0 '' "$1" "$option=$name" --version
        done
    done
}

check_program "$raybreach"
check_program "$bmp2c"

expect_offer '--scale= --screenshot=' "$raybreach" --sc
expect_offer '--edit --endless' "$raybreach" --e
expect_offer 'fixed' "$raybreach" --caster = fix
expect_offer 'fixed float' "$raybreach" --caster ''
expect_offer '' "$raybreach" --threads =
expect_offer '<files>' "$raybreach" --screenshot =
expect_offer '<files>' "$raybreach" --autoplay ''
expect_offer '<files>' "$raybreach" --caster = fixed ''
expect_offer '<files>' "$bmp2c" --output =

_raybreach_values() { echo float; }
expect 1 'is not offered' check_program "$raybreach"
