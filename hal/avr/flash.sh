#!/bin/sh
# usage: flash.sh IMAGE CHIP PROTOCOL UPLOAD_BAUD PORT PROGRAMMER [AVRDUDE_FLAG]...
# `make flash`: avrdude writes and verifies the image. PORT and PROGRAMMER may be empty.
set -eu
image=$1 chip=$2 protocol=$3 upload_baud=$4 port=$5 programmer=$6
shift 6

if ! command -v avrdude >/dev/null; then
    echo "error: avrdude is missing; run make setup-minimal" >&2
    exit 1
fi

if [ -n "$programmer" ]; then
    echo "Note: an ISP programmer erases the whole chip, and so removes its bootloader." >&2
    set -- -c "$programmer" ${port:+-P "$port"} -U "flash:w:$image:i" "$@"
    causes="  - The programmer is not plugged in, or needs PORT=, or a udev rule or the dialout group.
  - The ISP cable is the wrong way round, the board has no power, or BOARD names another chip.
  - An Arduino as the programmer (PROGRAMMER=stk500v1) needs AVRDUDE_FLAGS='-b 19200'."
else
    port=$(sh "$(dirname "$0")/find-port.sh" "$port")
    # picocom and pots lock the port, and avrdude would take most of a minute to fail on it.
    if [ -c "$port" ] && command -v flock >/dev/null; then
        flock --nonblock --conflict-exit-code 75 "$port" true 2>/dev/null || [ $? != 75 ] || {
            echo "error: $port is busy; close the serial monitor or program that holds it" >&2
            exit 1
        }
    fi
    # -D, because a bootloader cannot erase the chip.
    set -- -c "$protocol" -b "$upload_baud" -P "$port" -D -U "flash:w:$image:i" "$@"
    causes="  - No permission for $port: join the dialout group (sudo usermod -aG dialout \$USER)
    and log in again.
  - A serial monitor holds the port: close it.
  - Another board than BOARD says. Many Nanos have the old bootloader: try BOARD=nano-old."
fi

set -- avrdude -p "$chip" "$@"
echo "$*" >&2
if ! "$@"; then
    printf 'error: flashing failed. The usual causes:\n%s\n' "$causes" >&2
    exit 1
fi
