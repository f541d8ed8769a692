# shellcheck shell=bash
# Completes from the program's own help, so that it is never out of date.
_countertop_cli() {
    local program=$1 word=$2 before=$3 choices
    if ((COMP_CWORD == 1)); then
        choices=$("$program" --help | awk 'listed && NF { print $1 } /^Subcommands/ { listed = 1 }')
    elif [[ $before =~ ^(-e|--event|--sample)$ && ${COMP_WORDS[1]} =~ ^(record|plan)$ ]]; then
        choices=$("$program" list 2>/dev/null | awk '/^  [^ ]/ { print $1 }')
    elif [[ $word == -* ]]; then
        choices=$("$program" "${COMP_WORDS[1]}" --help 2>/dev/null | awk '/^  -/ { gsub(",", " ", $1); print $1 }')
    elif [[ $before == --* ]]; then
        choices=$("$program" "${COMP_WORDS[1]}" --help 2>/dev/null |
            awk -F '[{}]' -v option="  $before " 'index($0, option) == 1 { gsub(",", " ", $2); print $2 }')
    fi
    mapfile -t COMPREPLY < <(compgen -W "${choices:-}" -- "$word")
}
complete -o default -F _countertop_cli countertop-cli
