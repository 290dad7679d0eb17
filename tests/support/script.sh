# shellcheck shell=sh
# For tests written in shell. Moves to an empty folder that is deleted on exit.
set -eu
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

fail() {
    printf 'FAILED: %s\n' "$*" >&2
    exit 1
}

# Usage: expect STATUS TEXT COMMAND...
# The command must end with that status, having printed that text.
expect() {
    wanted_status=$1 wanted_text=$2
    shift 2
    status=0
    output=$("$@" 2>&1) || status=$?
    [ "$status" = "$wanted_status" ] || fail "$*: status $status, not $wanted_status: $output"
    case $output in
    *"$wanted_text"*) ;;
    *) fail "$*: no '$wanted_text' in: $output" ;;
    esac
}
