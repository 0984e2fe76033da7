# The everyday tasks; `make help` lists them with those of packaging.mk. The rules that build files
# stand beside their sources. Messages go to standard error, so `make run` prints only answers.

BOARD ?= uno
BUILD := build

C_FILES := $(sort $(shell find firmware library hal sim tests -name '[!.]*.[ch]' \
                                -o -name '[!.]*.cpp' -o -name '[!.]*.ino'))
VERSION := $(shell sed -n 's/.*POTS_VERSION "\(.*\)"/\1/p' firmware/version.h)

# Only `make lint` sets WERROR: a newer compiler's warning must not stop a user.
WARNINGS := -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wundef -Wvla -Wcast-qual \
            -Wstrict-prototypes -Wmissing-prototypes -Wwrite-strings $(WERROR)

# In a locale with a decimal comma, awk would read 14.7456 as 14.
AWK := LC_ALL=C awk

MAKEFLAGS += --no-builtin-rules --no-print-directory
.DEFAULT_GOAL := all
.DELETE_ON_ERROR:
ifneq ($(V),1)
.SILENT:
endif

# What needs a package waits for SETUP, and nothing may need one while this file is read.
SETUP := $(filter setup setup-minimal,$(MAKECMDGOALS))
ifneq ($(filter clean,$(MAKECMDGOALS)),)
.NOTPARALLEL:
endif

ifneq ($(and $(BAUD),$(filter test test-exhaustive bench dist release-files,$(MAKECMDGOALS))),)
$(error the tests, the benchmark and the tarball use each board's own rate; leave BAUD out)
endif

# For a make within a recipe: all cores, unless the user has chosen a number.
JOBS = $(if $(filter -j%,$(MAKEFLAGS)),,--jobs=$$(nproc))

# $(call record,TEXT) rewrites the target only when TEXT changes, which rebuilds what uses it.
quote  = '$(subst ','\'',$1)'
record = mkdir -p $(@D) && { [ "$$(cat $@ 2>/dev/null)" = $(call quote,$1) ] || \
         printf '%s\n' $(call quote,$1) >$@; }

# After `sudo make install` the owner of the tree must still be able to rebuild and clean. Under -j
# a file may vanish before its turn, which is no reason to fail.
return_build_to_owner = [ "$$(id -u)" != 0 ] || \
    find $(BUILD) -user 0 -exec chown -h "$$(ls -nd . | $(AWK) '{ print $$3 ":" $$4 }')" {} + 2>/dev/null || true

include hal/avr/firmware.mk sim/pots.mk hal/pc/firmware.mk packaging.mk tests/bootloaders.mk \
        tests/sketches.mk tests/tests.mk .ci/lint.mk

TASKS := all hex run play flash monitor test test-exhaustive test-board fuzz lint size sizes bench \
         install uninstall dist sketch library release-files clean help
.PHONY: $(TASKS) setup setup-minimal FORCE
$(TASKS): | $(SETUP)

all: hex $(POTS) $(PC_FIRMWARE) ## the firmware for BOARD and for this computer, and the pots command
	$(return_build_to_owner)

hex: $(BUILD)/$(BOARD)/pots.elf $(BUILD)/$(BOARD)/pots.hex ## the firmware alone
	$(return_build_to_owner)

setup: ## install the Debian packages that are missing
	sh .ci/setup all >&2

setup-minimal: | $(filter setup,$(SETUP)) ## only those that building, running and flashing need
	sh .ci/setup minimal >&2

run: export QUERY := $(value QUERY)
run: all ## answer QUERY on the simulated board, or open its console
	$(POTS) --board $(BOARD) --baud $(call baud_of,$(BOARD)) $${QUERY:+-- "$$QUERY"}

play: export INO := $(call expand_tilde,$(or $(value SKETCH),library/examples/Game/Game.ino))
play: export USERS_LIBRARIES := $(call expand_tilde,$(value LIBRARIES))
play: ## run SKETCH, or the library's Game, on the simulated BOARD
	command -v arduino-builder >/dev/null || \
	    { echo "error: arduino-builder is missing; run make setup" >&2; exit 1; }
	$(MAKE) $(JOBS) $(POTS) $(LIBRARY_ZIP) >&2 </dev/null
	sh hal/arduino/build-to-play.sh "$$INO" $(BUILD)/play $(call arduino_of,$(BOARD)) \
	    $(dir $(LIBRARY)) "$$USERS_LIBRARIES" >&2 </dev/null
	$(return_build_to_owner)
	$(POTS) --board $(BOARD) --sketch $(BUILD)/play/sketch.hex

flash: hex ## write the firmware to the board on PORT, or through PROGRAMMER
	sh hal/avr/flash.sh $(BUILD)/$(BOARD)/pots.hex $(call chip_of,$(BOARD)) \
	    $(call upload_of,$(BOARD)) $(call quote,$(PORT)) $(call quote,$(PROGRAMMER)) \
	    $(AVRDUDE_FLAGS)

monitor: ## open picocom on PORT
	port=$$(sh hal/avr/find-port.sh $(call quote,$(PORT))) && \
	    exec picocom --baud $(call baud_of,$(BOARD)) "$$port"

# Many tests wait for a board in step with the wall clock, so two share each core.
test: export ONLY := $(value ONLY)
test: ## run all tests, or those with the word ONLY in their name or their file's
	chosen=$$($(PYTEST) --collect-only --quiet); case $$? in \
	    0) $(MAKE) $(JOBS) $$(echo "$$chosen" | sed -n 's|^\(.*\): [0-9]*$$|inputs/\1|p') ;; \
	    5) echo "error: no test has '$$ONLY' in its name or its file's" >&2; exit 1 ;; \
	    *) echo "$$chosen" >&2; exit 1 ;; \
	esac
	$(PYTEST) --exitfirst --numprocesses=$$((2 * $$(nproc)))

test-exhaustive: $(EXHAUSTIVE) $(BUILD)/uno/pots.hex ## every classic query through the simulated UART
	$(EXHAUSTIVE)

test-board: hex $(POTS) ## compare the flashed board on PORT with the simulated BOARD
	$(return_build_to_owner)
	port=$$(sh hal/avr/find-port.sh $(call quote,$(PORT))) && sh tests/board/compare.sh $(POTS) \
	    "$$port" --board $(BOARD) --baud $(call baud_of,$(BOARD))

FUZZ_SECONDS ?= 600
fuzz: $(FUZZER) ## fuzz the input buffer, line editor and parser for FUZZ_SECONDS
	mkdir -p $(BUILD)/fuzz-corpus
	$(FUZZER) -max_total_time=$(FUZZ_SECONDS) -max_len=1024 -dict=tests/fuzz/console.dict \
	    -artifact_prefix=$(BUILD)/ $(BUILD)/fuzz-corpus

lint: $(LINTS) ## check format and warnings, and run the static analysers

size: $(BUILD)/$(BOARD)/pots.elf ## flash, static data, workspace and worst stack against the limits
	$(MEMORY) $<

sizes: $(BOARDS:%=$(BUILD)/%/pots.elf) ## the same for every board
	$(MEMORY) $^

bench: $(BENCH_INPUTS) ## measure speed and memory, beside baselines
	$(BENCH)
	grep 'Sketch uses' $(BUILD)/sketches/DeskToy.log | sed 's/^Sketch/  The example DeskToy/'
	$(MEMORY) $(BUILD)/uno/pots.elf

clean: ## remove all that was built
	rm -rf $(BUILD)

help: ## this list
	$(AWK) -F ':.* ## ' '/^[a-z-]+:.* ## / { printf "  %-16s %s\n", $$1, $$2 }' Makefile packaging.mk
	echo
	echo "  BOARD=           $(BOARDS)"
	echo "  PORT=            the board's serial device; found if there is just one"
	echo "  BAUD=            the console's rate, if not the board's own"
	echo "  PROGRAMMER=      an ISP programmer, such as usbasp"
	echo "  AVRDUDE_FLAGS=   further options for avrdude, such as -b 19200"
	echo "  QUERY=           a line for run, such as \"3 5 4\""
	echo "  SKETCH=          an .ino file or its folder, for play"
	echo "  LIBRARIES=       the libraries that it may use; ~/Arduino/libraries by default"
	echo "  ONLY=            a word in the name of a test, or of its file"
	echo "  PREFIX= DESTDIR= where to install; $(prefix) by default; prefix= works too"
	echo "  PKG_CONFIG=      the pkg-config that finds simavr"
	echo "  V=1              show the commands"
