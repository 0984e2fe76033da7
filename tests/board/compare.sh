#!/bin/sh
# usage: compare.sh POTS PORT [OPTION]...
# Puts queries.txt to the board on PORT and to the simulated one, and reports how they agree.
set -eu
pots=$1 port=$2
shift 2
here=$(dirname "$0")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# Some queries are meant to be refused, which is status 1. Their errors count as replies.
ask() {
    name=$1
    shift
    "$pots" --echo "$@" <"$here/queries.txt" >"$work/$name" 2>"$work/errors" || [ $? -eq 1 ] ||
        { grep -v '^pots: line ' "$work/errors"; return 1; }
}

ask simulated "$@"
echo "Asking the board on $port, which takes up to a minute." >&2
status=0
ask real "$@" --port "$port" || status=1
LC_ALL=C awk -f "$here/report.awk" "$work/simulated" "$work/real" || status=1
exit $status
