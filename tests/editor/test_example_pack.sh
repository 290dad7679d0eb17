#!/bin/sh
# Usage: test_example_pack.sh RAYBREACH PACK folder|zip|no-libzip
raybreach=$(realpath "$1")
pack=$(realpath "$2")
form=$3
# shellcheck source=tests/support/script.sh
. "$(dirname "$0")/../support/script.sh"

if [ "$form" != folder ]; then
    if [ "$form" = no-libzip ] || ! command -v zip >/dev/null; then
        echo 'skipped: it needs zip, and a build with libzip'
        exit 77
    fi
    cp -R "$pack" castle
    zip -qr castle.zip castle
    pack=castle.zip
fi

expect 0 'keep.level: no errors' "$raybreach" --check "$pack"
case $output in
*.level:[0-9]* | *.ini:[0-9]*) fail "an example should have no notes: $output" ;;
esac
expect 0 'level=2' "$raybreach" --autoplay "$pack"
