#!/bin/sh
# Usage: test_commands.sh RAYBREACH MANUAL SAVES
raybreach=$(realpath "$1")
manual=$(realpath "$2")
saves=$(realpath "$3")
# shellcheck source=tests/support/script.sh
. "$(dirname "$0")/../support/script.sh"

mkdir home
export HOME="$PWD/home"
unset XDG_CONFIG_HOME XDG_DATA_HOME SUDO_UID

# Usage: write_level FILE ROW
write_level() {
    printf 'raybreach level 1\n[legend]\n# wall=brick\n. floor=tile\nE exit=yes\n@ start=east\n' >"$1"
    printf '[map]\n######\n%s\n######\n' "$2" >>"$1"
}

# Usage: shoot FILE OPTION...
shoot() {
    file=$1
    shift
    "$raybreach" --screenshot="$file" --size=403x227 "$@"
}

wrong_usage_gives_status_2() {
    expect 2 "raybreach: --fov: '200'" "$raybreach" --fov=200 --timedemo
    expect 2 'see raybreach --help' "$raybreach" --frobnicate --timedemo
    expect 2 mmx "$raybreach" --simd=mmx --timedemo
    expect 2 7680x4320 shoot a.png --size=100000x100000
    write_level mine.level '#@..E#'
    expect 2 'would replace' "$raybreach" --screenshot mine.level
    "$raybreach" --check mine.level
}

failure_gives_status_1() {
    expect 1 'absent.level: No such file' shoot a.png absent.level
    expect 1 'outside the map' shoot a.png --pose=-5,3,0
    expect 1 'absent/a.png: No such file' shoot absent/a.png
    [ ! -e a.png ] || fail 'a failed run left a picture'
    [ "$(shoot a.png absent.level 2>&1 | wc -l)" = 1 ] || fail 'the error is not one line'
}

the_manual_agrees_with_help() {
    list_options() { grep -oE -- '--[a-z][a-z-]+' | sort -u; }
    "$raybreach" --help | list_options >helped
    tr -d '\134' <"$manual" | list_options | diff - helped
    expect 0 'raybreach ' "$raybreach" --version
}

threads_and_kernels_give_one_picture() {
    for view in --caster=float --caster=fixed --xray; do
        shoot plain.png "$view" --threads=1 --simd=none
        for threads in 1 2 7; do
            shoot fast.png "$view" --threads="$threads" --simd=auto
            cmp plain.png fast.png
        done
    done
}

options_change_the_picture() {
    shoot plain.png
    for option in --no-hud --xray --fov=120 --scale=2 --compare --lab=rays --pose=1.5,1.5,10 \
        --at=30; do
        shoot other.png "$option"
        ! cmp -s plain.png other.png || fail "$option changed nothing"
    done
}

check_lists_every_error() {
    write_level good.level '#@..E#'
    expect 0 'good.level: no errors' "$raybreach" --check good.level
    write_level bad.level '#@?!E#'
    sed -i 's/floor=tile/floor=lino/' bad.level
    for place in 4:9 9:3 9:4; do
        expect 1 "bad.level:$place: " "$raybreach" --check bad.level
    done
    write_level shut.level '#@.#E#'
    expect 1 'shut.level:9:5: ' "$raybreach" --check shut.level
    shoot shut.png shut.level
}

check_notes_without_failing() {
    write_level endless.level '#@...#'
    expect 0 'note: there is no exit' "$raybreach" --check endless.level
}

a_save_is_known_by_its_content() {
    while read -r name summary; do
        cp "$saves/version-1/$name" some.level
        "$raybreach" --check some.level | tail -n 1 | grep -qF "$summary " || fail "$name differs"
    done <"$saves/version-1/expected.txt"
    shoot start.png --level=8
    shoot saved.png some.level
    ! cmp -s start.png saved.png || fail 'the save is drawn as its start'
    expect 0 'outcome=finished' "$raybreach" --autoplay some.level
    sed -i 's/^kit 0 100/kit 0 101/' some.level
    expect 1 'some.level: it is damaged' "$raybreach" --check some.level
    echo 'raybreach save 99' >new.save
    expect 1 'new.save: format 99 is from a newer release' "$raybreach" --check new.save
}

autoplay_says_how_it_went() {
    write_level short.level '#@..E#'
    expect 0 'outcome=finished seconds=0 kills=0/0' "$raybreach" --autoplay short.level
    write_level shut.level '#@.#E#'
    expect 1 'outcome=stuck' "$raybreach" --autoplay=clumsy shut.level
    printf '[places]\n1,1..2,1 damage=100\n' >>shut.level
    expect 1 'outcome=died' "$raybreach" --autoplay shut.level
    expect 2 "'bold' is not clumsy" "$raybreach" --autoplay=bold
    expect 2 4294967295 "$raybreach" --autoplay --seed=-1
    play() { "$raybreach" --autoplay --level=1 "$@"; }
    [ "$(play --seed=7)" = "$(play --seed=7)" ] || fail 'one seed played two ways'
    [ "$(play --seed=7)" != "$(play --seed=8)" ] || fail 'the seed changed nothing'
    "$raybreach" --autoplay --no-enemies >campaign
    [ "$(grep -c '^outcome=finished' campaign)" -ge 8 ] || fail "$(cat campaign)"
}

a_floor_is_a_level_file_and_the_one_that_a_run_plays() {
    "$raybreach" --generate=7,1 >floor.level
    "$raybreach" --generate=7 | cmp - floor.level
    shoot file.png floor.level
    shoot run.png --endless=7
    cmp file.png run.png
    expect 2 'from 1 to 9999' "$raybreach" --generate=7,0
    expect 2 'is not today' "$raybreach" --generate=-7,1
    expect 2 'as --endless=SEED' "$raybreach" --endless 7
    "$raybreach" --generate=7 >/dev/full 2>/dev/null && fail 'a full disk went unnoticed'
    expect 1 'seed=7 depth=1 score=' "$raybreach" --autoplay=clumsy --endless=7 --difficulty=lethal
}

a_screenshot_never_replaces_a_texture() {
    shoot wall.png
    cp wall.png before.png
    write_level own.level '#@..E#'
    sed -i s/brick/wall.png/ own.level
    expect 1 'which the level uses' shoot ./wall.png own.level
    cmp wall.png before.png
}

timedemo_outlasts_its_level() {
    write_level short.level '#@..E#'
    "$raybreach" --timedemo --size=64x48 short.level | tail -n 1 |
        grep -Eqx 'frames=[0-9]{4,} median_ms=[0-9.]+ p99_ms=[0-9.]+' || fail 'no timedemo result'
}

headless_modes_leave_the_home_alone() {
    [ -z "$(ls -A home)" ] || fail "written: $(find home)"
    mkdir -p home/.config/raybreach
    echo 'fov = 120' >home/.config/raybreach/settings.ini
    shoot other.png
    cmp plain.png other.png
}

a_pack_is_checked_and_played_whole() {
    mkdir pack
    printf 'levels = a.level, b.level\n' >pack/pack.ini
    write_level pack/a.level '#@..E#'
    write_level pack/b.level '#@.#E#'
    expect 1 'pack/b.level:9:5: this exit' "$raybreach" --check pack
    expect 1 'outcome=stuck' "$raybreach" --autoplay pack
    expect 0 'level=1 ' "$raybreach" --autoplay pack --level=1
    write_level pack/b.level '#@.E.#'
    expect 0 'pack: no errors' "$raybreach" --check pack
    expect 0 'level=2 ' "$raybreach" --autoplay pack
    expect 1 'no level 3' "$raybreach" --autoplay pack --level=3
    printf '[knight]\nlike = horse\n' >pack/things.ini
    expect 1 'pack/things.ini:2:1: like' "$raybreach" --check pack
}

wrong_usage_gives_status_2
failure_gives_status_1
the_manual_agrees_with_help
threads_and_kernels_give_one_picture
options_change_the_picture
check_lists_every_error
check_notes_without_failing
a_save_is_known_by_its_content
autoplay_says_how_it_went
a_pack_is_checked_and_played_whole
a_floor_is_a_level_file_and_the_one_that_a_run_plays
a_screenshot_never_replaces_a_texture
timedemo_outlasts_its_level
headless_modes_leave_the_home_alone
