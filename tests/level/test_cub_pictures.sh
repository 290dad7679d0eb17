#!/bin/sh
# Usage: test_cub_pictures.sh RAYBREACH
# Where the pictures of a cub3D map are looked for.
raybreach=$(realpath "$1")
# shellcheck source=tests/support/script.sh
. "$(dirname "$0")/../support/script.sh"

export HOME="$PWD"
unset XDG_CONFIG_HOME XDG_DATA_HOME SUDO_UID
mkdir -p project/art project/maps/good/art work/art

write_map() {
    printf 'NO %s\nSO %s\nWE %s\nEA %s\nF %s\nC 1,2,3\n\n111\n1N1\n111\n' "$2" "$2" "$2" "$2" "$2" >"$1"
}
write_map project/maps/good/a.cub ./art/wall.xpm

# Each of these has a fault that names it, so the note shows which one was read.
write_marked() {
    printf '/* XPM */\n"1 1 1 1","a c %s","a"' "$2" >"$1/art/wall.xpm"
}

check_from_work() {
    (cd work && "$raybreach" --check "../$1")
}

the_nearest_place_wins() {
    expect 0 "is absent; using built-in 'brick'" check_from_work project/maps/good/a.cub
    write_marked project above
    expect 0 "unknown colour 'above'" check_from_work project/maps/good/a.cub
    write_marked work working
    expect 0 "unknown colour 'working'" check_from_work project/maps/good/a.cub
    write_marked project/maps/good beside
    expect 0 "unknown colour 'beside'" check_from_work project/maps/good/a.cub
    rm project/maps/good/art/wall.xpm
    write_marked project red
    write_marked work red
}

what_is_found_is_drawn_and_never_overwritten() {
    write_map direct.cub project/art/wall.xpm
    "$raybreach" --no-hud --size=32x24 --screenshot=direct.png direct.cub
    "$raybreach" --no-hud --size=32x24 --screenshot=found.png project/maps/good/a.cub
    cmp direct.png found.png
    cp project/art/wall.xpm kept.xpm
    if "$raybreach" --size=32x24 --screenshot=project/art/wall.xpm project/maps/good/a.cub; then
        fail 'a screenshot took the place of a texture'
    fi
    cmp project/art/wall.xpm kept.xpm
}

letter_case_matters_only_between_two_files() {
    mkdir -p 'my [1]/art' 'my [1]/maps'
    write_map 'my [1]/maps/a.cub' '.\Art\WALL.xpm'
    write_marked 'my [1]' found
    expect 0 "unknown colour 'found'" "$raybreach" --check 'my [1]/maps/a.cub'
    cp 'my [1]/art/wall.xpm' 'my [1]/art/Wall.xpm'
    expect 0 'is absent' "$raybreach" --check 'my [1]/maps/a.cub'
    write_map 'my [1]/a.cub' art/Wall.xpm
    expect 0 'art/Wall.xpm: damaged' "$raybreach" --check 'my [1]/a.cub'
    write_map 'my [1]/a.cub' '?rt/Wall.xpm'
    expect 0 'is absent' "$raybreach" --check 'my [1]/a.cub'
}

a_native_level_and_a_pack_look_no_further() {
    printf 'raybreach level 1\n[legend]\n@ start=east floor=art/wall.xpm\n[map]\n@\n' >project/a.level
    expect 0 'no errors' check_from_work project/a.level
    sed 's|art/wall|Art/WALL|' project/a.level >project/b.level
    expect 0 'no errors' check_from_work project/b.level
    mv project/a.level project/maps
    expect 1 'cannot load the texture' check_from_work project/maps/a.level
    printf 'version = 1\nname = Maps\nlevels = good/a.cub\n' >project/maps/pack.ini
    expect 0 'is absent' check_from_work project/maps
    expect 0 'is absent' check_from_work project/maps/good/a.cub
}

the_nearest_place_wins
what_is_found_is_drawn_and_never_overwritten
letter_case_matters_only_between_two_files
a_native_level_and_a_pack_look_no_further
