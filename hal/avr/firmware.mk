# Builds the firmware for any board of boards.txt, each in its own folder.

BOARD_TABLE := hal/boards.txt
BOARDS      := $(shell $(AWK) '/^[a-z0-9]/ { print $$1 }' $(BOARD_TABLE))
ALL_IMAGES  := $(BOARDS:%=$(BUILD)/%/pots.hex)

ifneq ($(words $(BOARD)) $(filter $(BOARDS),$(BOARD)),1 $(BOARD))
$(error unknown BOARD '$(BOARD)'; the boards are: $(BOARDS))
endif
ifneq ($(shell echo $(call quote,$(BAUD)) | sed 's/^[1-9][0-9]\{0,8\}$$//'),)
$(error BAUD must be a rate such as 9600, not '$(BAUD)')
endif

column_of     = $(shell $(AWK) '$$1 == "$1" { print $$$2 }' $(BOARD_TABLE))
chip_of       = $(call column_of,$1,2)
mhz_of        = $(call column_of,$1,3)
hertz_of      = $(shell $(AWK) 'BEGIN { printf "%.0f", $(call mhz_of,$1) * 1e6 }')
sram_of       = $(call column_of,$1,4)
flash_of      = $(call column_of,$1,5)
baud_of       = $(or $(BAUD),$(call column_of,$1,6))
upload_of     = $(call column_of,$1,7) $(call column_of,$1,8)
bootloader_of = $(call column_of,$1,9)
arduino_of    = $(call column_of,$1,10)

FIRMWARE_SOURCES := $(filter firmware/%.c hal/board.c hal/avr/%.c,$(C_FILES)) hal/avr/stack_guard.S
FIRMWARE_HEADERS := $(filter firmware/%.h hal/%.h,$(C_FILES))

# A switch must not become a table: one of constants would sit in SRAM, and one of addresses would
# hide its jumps from the stack analysis. The last four flags save flash.
AVR_OPTIMISE := -Os -flto -mrelax -fno-tree-switch-conversion -fno-jump-tables \
                -fno-move-loop-invariants -fno-optimize-sibling-calls -fno-tree-scev-cprop -mstrict-X

board_flags = -std=gnu11 -mmcu=$(call chip_of,$1) -DBOARD=\"$1\" \
              -DF_CPU=$(call hertz_of,$1)UL -DMHZ=$(call mhz_of,$1) -DCONSOLE_BAUD=$(call baud_of,$1)
avr_gcc     = avr-gcc $(call board_flags,$1) -g $(AVR_OPTIMISE) $(WARNINGS) -Waddr-space-convert

# With the files' names in it, so that deleting one rebuilds the image too.
$(BOARDS:%=$(BUILD)/%/command): $(BUILD)/%/command: FORCE | $(SETUP)
	$(call record,$(call avr_gcc,$*) $(FIRMWARE_SOURCES) $(FIRMWARE_HEADERS))

# One command for the whole program: it takes a second, and link-time optimisation redoes it anyway.
$(ALL_IMAGES:.hex=.elf): $(BUILD)/%/pots.elf: $(FIRMWARE_SOURCES) $(FIRMWARE_HEADERS) \
                                              $(BOARD_TABLE) $(BUILD)/%/command
	rm -f $@ $(@:.elf=.hex)
	$(call avr_gcc,$*) -o $@ $(FIRMWARE_SOURCES)
	avr-size $@ | $(AWK) -v flash=$(call flash_of,$*) -v sram=$(call sram_of,$*) 'NR == 2 { \
	    printf "$@: %d of %d bytes of flash, %d of %d of SRAM before the stack\n", \
	        $$1 + $$2, flash, $$2 + $$3, sram; \
	    fits = $$1 + $$2 <= flash && $$2 + $$3 <= sram } \
	    END { if (!fits) print "error: that is too big for $*, whose limits are in $(BOARD_TABLE)"; \
	        exit !fits }' >&2

$(BUILD)/%.hex: $(BUILD)/%.elf
	avr-objcopy -O ihex -j .text -j .data $< $@
