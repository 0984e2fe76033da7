#!/bin/sh
# usage: build-sketch.sh INO FOLDER BOARD [OPTION]...
# Builds a sketch into the folder, as the Arduino IDE does.
set -eu
ino=$1 folder=$2 board=$3
shift 3

mkdir -p "$folder"
# Debian 12's core builds no sketch at all without that definition.
exec arduino-builder -compile -hardware "${ARDUINO_HARDWARE:-/usr/share/arduino/hardware}" \
    -hardware /usr/share/arduino-builder -tools /usr/bin \
    -prefs compiler.cpp.extra_flags=-DDECIMAL_DIG=__DECIMAL_DIG__ \
    -fqbn "arduino:avr:$board" -build-path "$(realpath "$folder")" "$@" "$ino"
