#!/bin/sh
# Usage: count_instructions.sh arm|aarch64 SYSROOT PLUGIN GAME
# Prints what a frame of --timedemo costs in instructions, which an emulator can count but not time.
# The total is the whole process's, so it includes the simulation and loading the level.
set -eu
family=$1
sysroot=$2
plugin=$(realpath "$3")
game=$4

# Usage: print_row LABEL SIMD LIGHTING SIZE [TARGET]
print_row() {
    if ! output=$("qemu-$family" -L "$sysroot" -plugin "$plugin" "$game" --timedemo --threads=1 \
        --simd="$2" --lighting="$3" --size="$4" 2>&1); then
        echo "$output" >&2
        exit 1
    fi
    echo "$output" | awk -F '[= ]' -v label="$1, $3, $4" -v target="${5-}" '
        $1 == "frames" { frames = $2 }
        $1 == "instructions" { instructions = $2 }
        END {
            if (!frames || !instructions) {
                print "no count for " label >"/dev/stderr"
                exit 1
            }
            millions = instructions / frames / 1e6
            printf "  %-34s %7.3f million", label, millions
            if (target != "") {
                printf "%20s at most %g%s", "", target, (millions > target + 0 ? "  MISSED" : "")
            }
            print ""
        }'
}

echo "instructions: a frame of the typical level, simulation included"
if [ "$family" = arm ]; then
    print_row "ARMv6 portable" none simple 640x360 10
    print_row "32-bit NEON" neon full 640x360
    print_row "32-bit NEON" neon simple 640x360
else
    print_row AArch64 neon full 640x360
    print_row AArch64 neon full 1920x1080 19
fi
