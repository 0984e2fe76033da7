# The checks behind `make lint`.

C_SOURCES := $(filter %.c,$(C_FILES))
AVR_ONLY  := hal/board.c hal/avr/avr.c tests/faulty/faulty.c
# cppcheck cannot read a declaration by __typeof__, which only FOR_EACH_POT has.
CPPCHECK  := cppcheck --quiet --error-exitcode=1 --enable=warning,style,performance,portability \
             --suppress=normalCheckLevelMaxBranches --suppress=constParameterCallback \
             --inline-suppr --std=c11 -I. '-D__typeof__(pointer)=const pot_t *'

LINTS := lint-warnings lint-format lint-cppcheck lint-scripts lint-arduino $(C_SOURCES:%=lint-tidy/%)

.PHONY: $(LINTS)
$(LINTS): | $(SETUP)

# Everything is compiled once more, in a folder of its own.
lint-warnings:
	$(MAKE) BUILD=$(BUILD)/lint WERROR=-Werror all-programs

lint-format:
	clang-format --dry-run --Werror $(C_FILES)

$(addprefix lint-tidy/,$(filter-out $(AVR_ONLY),$(C_SOURCES))): lint-tidy/%: $(HOST)/boards.inc
	clang-tidy --quiet $* -- -fno-caret-diagnostics $(HOST_CPPFLAGS) $(TEST_CPPFLAGS)

# To avr-libc every register is an integer cast to a pointer, and clang cannot read its wdt.h.
$(AVR_ONLY:%=lint-tidy/%): lint-tidy/%:
	clang-tidy --quiet --checks=-performance-no-int-to-ptr $* -- -fno-caret-diagnostics \
	    --target=avr $(call board_flags,uno) -Os -D_AVR_WDT_H_ '-Dwdt_reset()='

lint-cppcheck: $(HOST)/boards.inc
	$(CPPCHECK) --platform=avr8 --library=avr -D__AVR__ -D__AVR_ATmega328P__ -DRAMSTART=256 -DRAMEND=2303 \
	    -DFLASHEND=32767 $(filter -D%,$(call board_flags,uno)) firmware library hal/board.c hal/avr
	$(CPPCHECK) --library=posix '-Dnoreturn=__attribute__((noreturn))' -I$(HOST) sim hal/pc

# The HAL on Serial and the library's sketches, as for a Leonardo. The core's headers do not pass our
# stricter warnings.
ARDUINO_FILES = $(filter-out hal/arduino/Pots.ino tests/uno_q/%,$(filter %.cpp %.ino,$(C_FILES)))
ARDUINO_FLAGS = -xc++ -mmcu=atmega32u4 -std=gnu++11 -Os -DARDUINO -DF_CPU=16000000L -Ilibrary \
                -include Arduino.h $(addprefix -I$(ARDUINO_HARDWARE)/arduino/avr/,\
                    cores/arduino variants/leonardo libraries/SoftwareSerial/src)

lint-arduino:
	avr-g++ -fsyntax-only -Werror -Wall -Wextra $(ARDUINO_FLAGS) $(ARDUINO_FILES)
	clang-tidy --quiet --checks=-performance-no-int-to-ptr $(ARDUINO_FILES) -- -fno-caret-diagnostics \
	    -Wno-unknown-attributes --target=avr $(ARDUINO_FLAGS)
	clang-tidy --quiet tests/uno_q/core.cpp -- -fno-caret-diagnostics -Wall -Wextra
	$(CPPCHECK) -DARDUINO -D__AVR__ -DF_CPU=20000000 -DSERIAL_RX_BUFFER_SIZE=64 hal/arduino/serial.cpp

lint-scripts:
	shellcheck .ci/run .ci/setup hal/*/*.sh tests/board/*.sh
	$(PYTHON) -m flake8 --max-line-length=100 tests
	$(PYTHON) -m mypy --strict --cache-dir=$(BUILD)/mypy --no-error-summary tests/memory.py
