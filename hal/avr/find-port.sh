#!/bin/sh
# usage: find-port.sh [PORT]
# Prints PORT or, without one, the only USB serial device there is.
set -eu

if [ -n "${1:-}" ]; then
    echo "$1"
    exit 0
fi

dev=${POTS_DEV:-/dev} # the tests bring their own
set --
for device in "$dev"/ttyACM* "$dev"/ttyUSB* "$dev"/cu.usb* "$dev"/cu.wchusb* \
    "$dev"/cu.SLAB_USBtoUART*; do
    [ ! -e "$device" ] || set -- "$@" "$device"
done

case $# in
0)
    echo "error: no USB serial device found: there is no $dev/ttyACM* or $dev/ttyUSB*." >&2
    echo "Plug the board in, with a cable that carries data, or name it with PORT=." >&2
    echo "If the port appears and then vanishes, brltty may have taken it: remove that package." >&2
    exit 1
    ;;
1)
    echo "Using $1" >&2
    echo "$1"
    ;;
*)
    echo "error: there are several USB serial devices; choose one:" >&2
    printf '  PORT=%s\n' "$@" >&2
    exit 1
    ;;
esac
