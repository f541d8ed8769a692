#!/usr/bin/env bash
# Prints the manual page of the countertop-cli that it is given, from that program's own help.
set -euo pipefail

cat <<END
.TH COUNTERTOP\\-CLI 1 "" "Countertop $("$1" --version)"
.SH NAME
countertop\\-cli \\- record, import, export and compare Countertop sessions
.SH SYNOPSIS
.B countertop\\-cli
.I COMMAND
.RI [ OPTIONS ]
.SH DESCRIPTION
It counts and samples a Linux program, a cgroup or the whole system into a session file, which
.BR countertop (1)
opens.
Output goes to standard output unless \\fB\\-o\\fR is given; progress and warnings go to standard error.
.SH COMMANDS
END
for command in $("$1" --help | awk 'listed && NF { print $1 } /^Subcommands/ { listed = 1 }'); do
    echo ".SS $command"
    # An option's help starts in column 31, or on the next line.
    "$1" "$command" --help | sed -E 's/\\/\\e/g; /^  -h,--help/d; /^(Usage|Positionals|Options):/d; /^$/d
        s/^  ([^ ].{26}) ([A-Z].*)/  \1\n\2/; s/^ {30}//' |
        sed -E 's/ (TEXT|ENUM|INT|UINT|FLOAT)\b:?/ /; s/ (Excludes|Needs):.*//; s/ +$//; s/-/\\-/g; s/^([.\x27])/\\\&\1/
            /^  /{ s/,([^. ])/, \1/g; s/^  (.*)/.TP\n\\fB\1\\fR/ }'
done
cat <<'END'
.SH EXIT STATUS
0 when done, 1 on failure and 2 on wrong usage.
.SH SEE ALSO
.BR countertop (1),
.BR perf (1),
and the manual in
.IR share/doc/countertop .
END
