#!/bin/sh
# usage: build-to-play.sh SKETCH FOLDER BOARD OUR_LIBRARIES [USERS_LIBRARIES]
# Builds someone's sketch, an .ino file or its folder, afresh into FOLDER/sketch.hex.
set -eu
sketch=$1 folder=$2 board=$3 ours=$4 theirs=${5:-}

fail() {
    echo "error: $1" >&2
    exit 1
}

# A folder's sketch bears its name, or is its only one.
ino=$sketch
if [ -d "$sketch" ]; then
    ino=$sketch/$(basename "$(realpath "$sketch")").ino
    set -- "$sketch"/*.ino
    [ $# -gt 1 ] || ino=$1
fi
case $ino in *.ino) [ -f "$ino" ] ;; *) false ;; esac ||
    fail "SKETCH must be an .ino file or its folder, and '$sketch' is neither"
[ -z "$theirs" ] || [ -d "$theirs" ] || fail "LIBRARIES must be a folder, and '$theirs' is none"
theirs=${theirs:-${HOME:-}/Arduino/libraries}
[ -d "$theirs" ] || theirs=$ours

rm -rf "$folder"
mkdir -p "$folder"

# Unlike the IDE, Debian's builder stumbles on a byte-order mark, so it gets a copy without.
mark=$(printf '\357\273\277')
if LC_ALL=C grep -qs "^$mark" "$(dirname "$ino")"/*.ino; then
    cp -RL "$(dirname "$ino")" "$folder/copy"
    chmod -R u+w "$folder/copy"
    LC_ALL=C sed -i "1s/^$mark//" "$folder"/copy/*.ino
    ino=$folder/copy/${ino##*/}
fi

# Of two libraries with one name, the later wins.
sh "$(dirname "$0")/build-sketch.sh" "$ino" "$folder/out" "$board" -libraries "$theirs" -libraries "$ours"
cp "$folder/out/${ino##*/}.hex" "$folder/sketch.hex"
