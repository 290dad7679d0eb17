#!/bin/sh
# Usage: test_layers.sh SRC
# Each folder of src/ includes only itself and the layers below it, and only platform sees devices.
src=$(realpath "$1")
# shellcheck source=tests/support/script.sh
. "$(dirname "$0")/../support/script.sh"

may_include() {
    case $1 in
    base) echo ;;
    image | defs | cast | audio | platform) echo base ;;
    level) echo base defs ;;
    world) echo base defs level ;;
    game) echo base defs level world ;;
    bot) echo base defs level world game ;;
    render) echo base image defs level world cast ;;
    ui) echo base image defs level world cast game render audio ;;
    editor) echo base image defs level world cast game bot render audio ui ;;
    generate) echo base defs level world game bot ;;
    app) echo base image defs level world cast game bot render audio ui editor generate platform ;;
    *) return 1 ;;
    esac
}

# Usage: is_allowed TREE FOLDER ALLOWED HEADER
is_allowed() {
    case $4 in
    *..* | /*) return 1 ;;
    xf86drm* | drm* | libdrm/* | libevdev* | alsa/* | asoundlib.h) [ "$2" = platform ] ;;
    */*) [ ! -d "$1/${4%%/*}" ] || case " $2 $3 " in *" ${4%%/*} "*) ;; *) false ;; esac ;;
    esac
}

list_breaches() {
    for path in "$1"/*/; do
        folder=$(basename "$path")
        allowed=$(may_include "$folder") || echo "$folder is not a known layer"
        (cd "$1" && grep -rE '^\s*#\s*include\s*["<]' "$folder") |
            sed -E 's/:[^"<]*["<]([^">]*).*/ \1/' | while read -r file header; do
            is_allowed "$1" "$folder" "$allowed" "$header" || echo "$file may not include $header"
        done
    done
}

# Usage: expect_caught FILE LINE
expect_caught() {
    rm -rf sample
    for layer in "$src"/*/; do
        mkdir -p "sample/$(basename "$layer")"
    done
    mkdir -p "sample/${1%/*}"
    echo "$2" >"sample/$1"
    expect 0 "${1%%/*}" list_breaches sample
}

breaches=$(list_breaches "$src")
[ -z "$breaches" ] || fail "$breaches"

expect_caught game/bad.c '#include "render/renderer.h"'
expect_caught game/bad.c '#include "bot/autopilot.h"'
expect_caught level/format/bad.c '#include "world/world.h"'
expect_caught base/bad.h ' #  include <world/world.h>'
expect_caught render/kernels/bad.c '#include "../../game/game.h"'
expect_caught ui/bad.c '#include "platform/display.h"'
expect_caught app/bad.c '#include <xf86drm.h>'
expect_caught app/bad.c '#include <libevdev/libevdev.h>'
expect_caught audio/bad.c '#include <alsa/asoundlib.h>'
expect_caught extra/bad.c '#include <stdio.h>'
