#compdef countertop-cli
# Completes from the program's own help, so that it is never out of date.
local -a choices
if ((CURRENT == 2)); then
    choices=(${(f)"$($words[1] --help | sed -n '/^Subcommands/,$s/^  \([a-z]*\) */\1:/p')"})
    _describe command choices
elif [[ $PREFIX == -* ]]; then
    compadd -- $($words[1] $words[2] --help 2>/dev/null | awk '/^  -/ { gsub(",", " ", $1); print $1 }')
else
    _files
fi
