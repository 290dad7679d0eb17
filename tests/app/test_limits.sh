#!/bin/sh
# Usage: test_limits.sh RAYBREACH SANITIZERS
raybreach=$(realpath "$1")
if [ "$2" != none ]; then
    echo 'Skipped: sanitizers reserve more address space than the cap allows.'
    exit 77
fi
# shellcheck source=tests/support/script.sh
. "$(dirname "$0")/../support/script.sh"

draw() {
    prlimit --as=500000000 "$raybreach" --screenshot=a.png --size=320x240 "$@"
}

# Usage: write_square SIDE
write_square() {
    awk -v side="$1" 'BEGIN {
        print "raybreach level 1\n[legend]\n. floor=tile\n@ start=east\n[map]"
        for (x = 1; x < side; x++) row = row "."
        for (y = 0; y < side; y++) print (y ? "." : "@") row
    }' >square.level
}

write_square 1024
draw square.level
draw --size=7680x4320 --threads=8 --compare square.level
expect 1 'ask for fewer' prlimit --as=100000000 "$raybreach" --timedemo --simd=none --threads=64
write_square 1025
expect 1 1024 draw square.level

printf '2000000000\n2000000000\n' >world.txt
expect 1 1024 draw world.txt

truncate -s 8G huge.level
expect 1 '16 MB' draw huge.level
expect 1 'not a file' draw /dev/zero

# The header of a BMP of 30000x30000 pixels.
printf 'BM\0\0\0\0\0\0\0\0\66\0\0\0\50\0\0\0\60\165\0\0\60\165\0\0\1\0\30\0' >vast.bmp
truncate -s 3G vast.bmp
printf 'raybreach level 1\n[legend]\n# wall=vast.bmp\n@ start=east\n[map]\n@#\n' >vast.level
expect 1 4096 draw vast.level

# Usage: write_gallery COUNT WxH
write_gallery() {
    draw --size="$2"
    mv a.png picture.png
    printf 'raybreach level 1\n[map]\n@\n[legend]\n@ start=east\n' >gallery.level
    for i in $(seq 0 $(($1 - 1))); do
        ln -f picture.png "$i.png"
    done
    awk -v count="$1" 'BEGIN {
        split("floor ceiling side", names)
        for (code = 33; i < count; code++) {
            if (code == 59 || code == 64 || code == 91) continue
            printf "%c", code
            for (n = 1; n <= 3 && i < count; n++) printf " %s=%d.png", names[n], i++
            print ""
        }
    }' >>gallery.level
}

# Tiny when decoded, but 5 MB each as a square with mipmaps.
write_gallery 255 1024x2
expect 0 'shrunk to 256x256' draw gallery.level
write_gallery 256 2x2
expect 1 'limit of 255' draw gallery.level

mkdir pack
cp gallery.level pack/a.level
echo 'levels = a.level' >pack/pack.ini
truncate -s 513M pack/padding
expect 1 'limit of 512 MB' draw pack
rm pack/padding
# A picture followed by nothing but zeros, under many names for the one file.
cp picture.png pack/p.png
truncate -s 70M pack/p.png
sed -i 's|=\([0-9]*\)\.png|=\1/../p.png|g; $d' pack/a.level
expect 1 '512 MB of files' draw pack
mkfifo pack/pipe.png
printf 'raybreach level 1\n[legend]\n@ start=east floor=pipe.png\n[map]\n@\n' >pack/a.level
expect 1 'only plain files' draw pack

# Usage: write_lamps GLYPH LAMPS
# The largest map, of that glyph and with so many lamps.
write_lamps() {
    awk -v glyph="$1" -v lamps="$2" 'BEGIN {
        print "raybreach level 1\n[legend]\n. top=2 light=20\nD door=yes\n@ start=east"
        print "t top=2 glow=#ff8000\n[map]"
        for (x = 1; x < 16; x++) run = run glyph
        for (y = 0; y < 1024; y++) {
            for (x = 0; x < 64; x++) printf "%s%s", x + y ? y % 15 || --lamps < 0 ? "." : "t" : "@", run
            print ""
        }
    }' >lamps.level
}

write_lamps . 4096
draw lamps.level
write_lamps . 4097
expect 1 'limit of 4096' draw lamps.level
write_lamps D 0
draw lamps.level
