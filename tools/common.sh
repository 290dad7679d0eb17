# shellcheck shell=sh
# Installing packages and building, for the scripts in tools/ and .ci/.
# Set $root, the top of the tree, before sourcing.

: "${root:?}"

build_tools='gcc meson ninja-build pkg-config'
required_libraries='libdrm-dev libevdev-dev libpng-dev libinih-dev'
# The game builds without these, but then has no sound, zipped packs or sound files.
optional_libraries='libasound2-dev libzip-dev libsndfile1-dev'

say() {
    printf '%s: %s\n' "$0" "$*" >&2
}

is_debian() {
    command -v apt-get >/dev/null && command -v dpkg-query >/dev/null
}

# Takes a Debian package's name. What the build needs may have come from anywhere.
is_installed() {
    case $1 in
    gcc) command -v cc || [ -n "${CC-}" ] ;;
    meson | pkg-config) command -v "$1" ;;
    ninja-build) command -v ninja ;;
    libdrm-dev | libevdev-dev | libpng-dev | libzip-dev | check) pkg-config --exists "${1%-dev}" ;;
    libinih-dev) pkg-config --exists inih ;;
    libasound2-dev) pkg-config --exists alsa ;;
    libsndfile1-dev) pkg-config --exists sndfile ;;
    *) [ "$(dpkg-query -W -f '${db:Status-Status}' "$1")" = installed ] ;;
    esac >/dev/null 2>&1
}

as_root() {
    if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

# Prints those of its arguments that are not installed, each after a space.
list_missing() {
    for package; do
        is_installed "$package" || printf ' %s' "$package"
    done
}

# Installs whichever are missing. Fails, naming them, where it cannot.
install_packages() {
    missing=$(list_missing "$@")
    [ -n "$missing" ] || return 0
    if ! is_debian; then
        say "install your system's equivalents of these Debian packages:$missing"
        return 1
    fi
    say "installing$missing"
    # One unreachable source fails the update, but seldom the installation.
    as_root apt-get -qq update </dev/null >&2 || true
    # shellcheck disable=SC2086
    as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get -qq install --no-install-recommends $missing </dev/null >&2 && return
    say "could not install them; as root, run: apt-get install$missing"
    return 1
}

# Usage: install_build_packages REQUIRED [OPTIONAL...]
# Adds the game's own packages. Fails only if it lacks one that nothing builds without.
install_build_packages() {
    required="$build_tools $required_libraries $1"
    shift
    # shellcheck disable=SC2086
    install_packages $required $optional_libraries "$@" && return
    # shellcheck disable=SC2086
    [ -z "$(list_missing $required)" ] && say "those are optional, so carrying on without them"
}

# Under sudo, runs a command as the clone's owner, so that nothing in it comes to belong to root.
as_owner() {
    owner=$(stat -c %u "$root")
    if [ "$(id -u)" = 0 ] && [ "$owner" != 0 ] && switch_to_owner test -w "$root"; then
        switch_to_owner "$@"
    else
        "$@"
    fi
}

switch_to_owner() {
    setpriv --reuid="$owner" --regid="$(stat -c %g "$root")" --clear-groups \
        env -C / -u XDG_CACHE_HOME HOME="$(getent passwd "$owner" | cut -d: -f6)" "$@"
}

# Usage: configure FOLDER [MESON-OPTION...]
# Starts afresh when the options change, the clone moves, or an optional library appears.
configure() {
    folder=$1
    shift
    # shellcheck disable=SC2086
    settings="$folder $* $(uname -m) $(list_missing $optional_libraries)"
    [ "$(cat "$folder/settings" 2>/dev/null)" != "$settings" ] || return 0
    as_owner rm -rf "$folder" || return
    if ! log=$(as_owner meson setup "$@" "$folder" "$root"); then
        printf '%s\n' "$log" >&2
        return 1
    fi
    printf '%s\n' "$settings" | as_owner tee "$folder/settings" >/dev/null
}

# Usage: compile FOLDER [TARGET...]
# Says nothing when there is nothing to do, and leaves standard input and output alone.
compile() {
    case $(as_owner ninja -n -C "$@" 2>&1) in
    *"no work to do"*) ;;
    *) as_owner ninja -C "$@" </dev/null >&2 ;;
    esac
}
