# Every task a person does; `make help` lists them. The rules that build files stand beside their
# sources, in .mk files. Messages go to standard error, so `make run` prints only answers.

BOARD  ?= uno
PREFIX ?= /usr/local
BUILD  := build

C_FILES := $(sort $(shell find firmware hal sim tests -name '[!.]*.[ch]' -o -name '[!.]*.cpp'))
VERSION := $(shell sed -n 's/.*POTS_VERSION "\(.*\)"/\1/p' firmware/version.h)

# Only `make lint` sets WERROR: a newer compiler's warning must not stop a user.
WARNINGS := -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wundef -Wvla -Wcast-qual \
            -Wstrict-prototypes -Wmissing-prototypes -Wwrite-strings $(WERROR)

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

# $(call record,TEXT) rewrites the target only when TEXT changes, which rebuilds what uses it.
quote  = '$(subst ','\'',$1)'
record = mkdir -p $(@D) && { [ "$$(cat $@ 2>/dev/null)" = $(call quote,$1) ] || \
         printf '%s\n' $(call quote,$1) >$@; }

# After `sudo make install` the owner of the tree must still be able to rebuild and clean. Under -j
# a file may vanish before its turn, which is no reason to fail.
return_build_to_owner = [ "$$(id -u)" != 0 ] || \
    find $(BUILD) -user 0 -exec chown -h "$$(ls -nd . | awk '{ print $$3 ":" $$4 }')" {} + 2>/dev/null || true

# $(call expand_tilde,PATH) does for ~ and ~user what sh leaves undone in PREFIX=~/.local.
expand_tilde = $(if $(filter ~%,$(call head_of,$1)),$(call with_home,$1,$(call head_of,$1)),$1)
head_of      = $(firstword $(subst /, /,$1))
with_home    = $(or $(wildcard $2),$(error there is no home folder $2))$(subst ^$2,,^$1)

include hal/avr/firmware.mk sim/pots.mk tests/bootloaders.mk tests/sketches.mk tests/tests.mk \
        .ci/lint.mk

TASKS := all hex run flash monitor test test-exhaustive fuzz lint size sizes bench \
         install uninstall dist sketch release-files clean help
.PHONY: $(TASKS) setup setup-minimal FORCE
$(TASKS): | $(SETUP)

all: hex $(POTS) ## the firmware for BOARD, and the pots command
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

flash: hex ## write the firmware to the board on PORT, or through PROGRAMMER
	sh hal/avr/flash.sh $(BUILD)/$(BOARD)/pots.hex $(call chip_of,$(BOARD)) \
	    $(call upload_of,$(BOARD)) $(call quote,$(PORT)) $(call quote,$(PROGRAMMER)) \
	    $(AVRDUDE_FLAGS)

monitor: ## open picocom on PORT
	port=$$(sh hal/avr/find-port.sh $(call quote,$(PORT))) && \
	    exec picocom --baud $(call baud_of,$(BOARD)) "$$port"

test: $(TEST_INPUTS) ## run all tests, up to the first that fails
	$(PYTHON) -m pytest --quiet --exitfirst --numprocesses=auto tests

test-exhaustive: $(EXHAUSTIVE) $(BUILD)/uno/pots.hex ## every classic query through the simulated UART
	$(EXHAUSTIVE)

FUZZ_SECONDS ?= 600
fuzz: $(FUZZER) ## fuzz the input buffer, line editor and parser for FUZZ_SECONDS
	mkdir -p $(BUILD)/fuzz-corpus
	$(FUZZER) -max_total_time=$(FUZZ_SECONDS) -max_len=1024 -dict=tests/fuzz/console.dict \
	    -artifact_prefix=$(BUILD)/ $(BUILD)/fuzz-corpus

lint: $(LINTS) ## check format and warnings, and run the static analysers

size: $(BUILD)/$(BOARD)/pots.elf ## flash, static data, workspace and worst stack against the budget
	$(MEMORY) $<

sizes: $(BOARDS:%=$(BUILD)/%/pots.elf) ## the same for every board
	$(MEMORY) $^

bench: $(BENCH_INPUTS) ## measure speed and memory, beside baselines
	$(BENCH)
	$(MEMORY) $(BUILD)/uno/pots.elf

INSTALLED        = $(call expand_tilde,$(DESTDIR))$(call expand_tilde,$(PREFIX))
INSTALLED_POTS   = $(INSTALLED)/bin/pots
INSTALLED_IMAGES = $(INSTALLED)/share/pots

install: $(POTS) $(ALL_IMAGES) ## put pots and every board's image under PREFIX
	$(return_build_to_owner)
	install -D -m 755 $(POTS) "$(INSTALLED_POTS)"
	for board in $(BOARDS); do \
	    install -D -m 644 $(BUILD)/$$board/pots.hex "$(INSTALLED_IMAGES)/$$board/pots.hex" || exit; \
	done

uninstall: ## remove them again
	rm -f "$(INSTALLED_POTS)" $(BOARDS:%="$(INSTALLED_IMAGES)/%/pots.hex")
	for folder in $(BOARDS:%="$(INSTALLED_IMAGES)/%") "$(INSTALLED_IMAGES)"; do \
	    [ ! -d "$$folder" ] || rmdir --ignore-fail-on-non-empty "$$folder"; \
	done

SOURCE_TREE := Makefile README.md firmware hal sim tests docs .ci .github .clang-format .clang-tidy \
               .gitattributes .gitignore

# The archives take no time, owner, mode or order from the disk, so a commit always gives the same.
ARCHIVE_TIME := 2000-01-01T00:00:00
ARCHIVE_MODE := u=rwX,go=rX

dist: $(ALL_IMAGES) ## a source tarball that also holds every board's HEX file
	tar --create --use-compress-program='gzip -n' --file=$(BUILD)/pots-$(VERSION).tar.gz \
	    --format=gnu --sort=name --owner=0 --group=0 --numeric-owner --mtime=$(ARCHIVE_TIME)Z \
	    --mode=a-s,$(ARCHIVE_MODE) --exclude=__pycache__ --exclude=.pytest_cache \
	    --transform='s|^.*/\([^/]*\)/pots\.hex$$|images/\1.hex|' \
	    --transform='s|^|pots-$(VERSION)/|' $(SOURCE_TREE) $(ALL_IMAGES)
	$(return_build_to_owner)
	echo "$(BUILD)/pots-$(VERSION).tar.gz" >&2

SKETCH := $(BUILD)/Pots

# $(call assemble_sketch,FOLDER). The IDE passes no definitions, so BAUD goes into the copy.
assemble_sketch = rm -rf $1 && mkdir -p $1/src && cp -R firmware hal $1/src && \
    rm $1/src/hal/arduino/Pots.ino && \
    sed '$(if $(BAUD),s|^// at 115200 baud.*|// at $(BAUD) baud|)' hal/arduino/Pots.ino >$1/Pots.ino && \
    sed '$(if $(BAUD),s|^// \(.define CONSOLE_BAUD\).*|\1 $(BAUD)|)' hal/board.h >$1/src/hal/board.h

sketch: ## a folder for the Arduino IDE, and a ZIP file of it
	rm -f $(BUILD)/pots-$(VERSION)-arduino.zip
	$(call assemble_sketch,$(SKETCH))
	command -v zip >/dev/null || \
	    { echo "error: $(SKETCH) is ready, but its ZIP file needs zip" >&2; exit 1; }
	chmod -R $(ARCHIVE_MODE) $(SKETCH)
	cd $(BUILD) && export TZ=UTC0 && find Pots -exec touch -d $(ARCHIVE_TIME) {} + && \
	    find Pots -type f | LC_ALL=C sort | zip -qX pots-$(VERSION)-arduino.zip -@
	$(return_build_to_owner)
	echo "$(BUILD)/pots-$(VERSION)-arduino.zip" >&2

release-files: dist sketch ## the tarball, the sketch and each HEX file, in one folder
	rm -rf $(BUILD)/release
	mkdir $(BUILD)/release
	cp $(BUILD)/pots-$(VERSION).tar.gz $(BUILD)/pots-$(VERSION)-arduino.zip $(BUILD)/release
	for board in $(BOARDS); do \
	    cp $(BUILD)/$$board/pots.hex $(BUILD)/release/pots-$(VERSION)-$$board.hex || exit; \
	done
	$(return_build_to_owner)

clean: ## remove all that was built
	rm -rf $(BUILD)

help: ## this list
	awk -F ':.* ## ' '/^[a-z-]+:.* ## / { printf "  %-16s %s\n", $$1, $$2 }' Makefile
	echo
	echo "  BOARD=           $(BOARDS)"
	echo "  PORT=            the board's serial device; found if there is just one"
	echo "  BAUD=            the console's rate, if not the board's own"
	echo "  PROGRAMMER=      an ISP programmer, such as usbasp"
	echo "  AVRDUDE_FLAGS=   further options for avrdude, such as -b 19200"
	echo "  QUERY=           a line for run, such as \"3 5 4\""
	echo "  PREFIX= DESTDIR= where to install; $(PREFIX) by default"
	echo "  V=1              show the commands"
