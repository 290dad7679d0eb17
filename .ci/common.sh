# shellcheck shell=sh
# Sourced by each step. Moves to the top of the tree, and gives the step a $scratch folder.
set -eu
root=$(dirname "$(dirname "$(readlink -f "$0")")")
cd "$root"
# shellcheck source=tools/common.sh
. tools/common.sh

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# Shows a command's output only if it fails.
quietly() {
    "$@" >"$scratch/log" 2>&1 && return
    cat "$scratch/log"
    return 1
}

# The project's files that match the patterns, whether or not they are committed yet.
list_files() {
    git ls-files --cached --others --exclude-standard -- "$@"
}

# Usage: run_tests FOLDER MESON-TEST-ARG...
run_tests() {
    meson test --no-rebuild --print-errorlogs -C "$@"
    if grep -q '"result": "SKIP"' "$1"/meson-logs/testlog*.json; then
        say "no test may be skipped in CI"
        return 1
    fi
}
