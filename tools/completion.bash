# shellcheck shell=bash
# Bash's completion for raybreach and bmp2c. The options come from the program's own --help.

# Usage: _raybreach_values OPTION
# Prints the names that it takes. Fails for an option that takes a file.
_raybreach_values() {
    case $1 in
    --autoplay) echo clumsy ;;
    --caster) echo float fixed ;;
    --colours) echo auto 24bit 256 ;;
    --difficulty) echo easy normal hard lethal ;;
    --endless | --generate) echo today ;;
    --fov | --scale | --sound-device) echo auto ;;
    --input) echo auto terminal ;;
    --lab) echo compare difference rays precision ;;
    --lighting) echo auto full simple ;;
    --output) echo auto drm fbdev terminal ;;
    --rotate) echo 0 90 180 270 ;;
    --simd) echo auto none sse4 avx2 neon ;;
    --device | --screenshot) return 1 ;;
    esac
}

_bmp2c_values() {
    case $1 in
    --format) echo rgb555 rgb565 bgr565 rgb565-swapped ;;
    --key) echo none ;;
    --header | --output) return 1 ;;
    esac
}

# Usage: _raybreach_options PROGRAM
# Those that need a value end in "=".
_raybreach_options() {
    "${1/#\~/$HOME}" --help 2>/dev/null | sed -nE 's/^ {2,6}(-[a-z], )?(--[a-z0-9-]+=?).*/\2/p'
}

# Usage: _raybreach_complete VALUES-FUNCTION PROGRAM WORD PREVIOUS-WORD
# When this offers nothing, Bash offers files, unless that is turned off.
_raybreach_complete() {
    local word=$3 option='' choices
    # Bash cuts --option=value into three words.
    if [[ ${COMP_WORDS[COMP_CWORD]} == = ]]; then
        option=$4 word=
    elif [[ $4 == = ]]; then
        option=${COMP_WORDS[COMP_CWORD - 2]}
    elif [[ $4 == --* ]] && _raybreach_options "$2" | grep -qxFe "$4="; then
        option=$4
    fi

    if [[ $option ]]; then
        choices=$("$1" "$option") || return 0
        compopt +o default
    elif [[ $word == -* ]]; then
        choices=$(_raybreach_options "$2")
    else
        return 0
    fi
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
    [[ ${COMPREPLY[0]-} != *= ]] || compopt -o nospace
}

_raybreach() { _raybreach_complete _raybreach_values "$@"; }
_bmp2c() { _raybreach_complete _bmp2c_values "$@"; }

complete -o default -F _raybreach raybreach
complete -o default -F _bmp2c bmp2c
