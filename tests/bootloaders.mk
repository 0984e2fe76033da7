# Each board's bootloader, for the tests, from Debian's arduino-core-avr. Most are built from its
# sources: its Optiboot runs past the end of flash, and Debian 13 has ATmegaBOOT for wrong chips.

export ARDUINO_HARDWARE ?= /usr/share/arduino/hardware

BOOTLOADERS     ?= $(ARDUINO_HARDWARE)/arduino/avr/bootloaders
ALL_BOOTLOADERS := $(BOARDS:%=$(BUILD)/%/bootloader.hex)

bootloader_gcc = avr-gcc -w -Os -mmcu=$(call chip_of,$*) -DF_CPU=$(call hertz_of,$*)L \
                 -DBAUD_RATE=$(lastword $(call upload_of,$*)) -o $(@:.hex=.elf)
bootloader_hex = avr-objcopy -O ihex -j .text -j .data $(@:.hex=.elf) $@

# Without its LED flashes it fits.
make_optiboot = $(bootloader_gcc) -fno-inline-small-functions -fno-split-wide-types \
    -DLED_START_FLASHES=0 -nostartfiles -nostdlib \
    -Wl,--section-start=.text=0x7e00,--section-start=.version=0x7ffe,--relax,--gc-sections \
    $(BOOTLOADERS)/optiboot/optiboot.c && $(bootloader_hex)

# It starts where the program's flash ends.
make_atmegaboot = $(bootloader_gcc) '-DMAX_TIME_COUNT=F_CPU>>4' -DNUM_LED_FLASHES=1 \
    $(if $(filter 8,$(call mhz_of,$*)),-DDOUBLE_SPEED) \
    -Wl,--section-start=.text=$$(printf 0x%x $(call flash_of,$*)) \
    $(BOOTLOADERS)/atmega/ATmegaBOOT_168.c && $(bootloader_hex)

make_stk500v2 = cp $(BOOTLOADERS)/stk500v2/stk500boot_v2_mega2560.hex $@

$(ALL_BOOTLOADERS): $(BUILD)/%/bootloader.hex: $(BOARD_TABLE) tests/bootloaders.mk | $(SETUP)
	mkdir -p $(@D)
	$(make_$(call bootloader_of,$*))
