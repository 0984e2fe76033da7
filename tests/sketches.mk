# Sketches for the tests, built as the Arduino IDE builds them.

SKETCH_RULES := tests/sketches.mk hal/arduino/build-sketch.sh packaging.mk

# $(call build_sketch,INO,BOARD OPTIONS) leaves the target's log beside it.
build_sketch = sh hal/arduino/build-sketch.sh $1 $(@:.hex=)/out $2 >$(@:.hex=.log) 2>&1 || \
    { cat $(@:.hex=.log) >&2; exit 1; }; cp $(@:.hex=)/out/$(notdir $1).hex $@

# The console on Arduino's Serial.
CONSOLE_SKETCHES := $(patsubst %,$(BUILD)/sketches/%.hex,leonardo lgt8f328p uno-20mhz mega-1280)

board_for_leonardo  := leonardo
board_for_lgt8f328p := uno -prefs build.board=AVR_LARDU_328E
board_for_uno-20mhz := uno -prefs build.f_cpu=20000000L
board_for_mega-1280 := mega:cpu=atmega1280

$(CONSOLE_SKETCHES): $(BUILD)/sketches/%.hex: $(FIRMWARE_SOURCES) $(FIRMWARE_HEADERS) \
                     $(wildcard hal/arduino/* hal/pc/*) $(SKETCH_RULES) | $(SETUP)
	rm -rf $(@:.hex=)
	$(call assemble_sketch,$(@:.hex=)/Pots)
	$(call build_sketch,$(@:.hex=)/Pots/Pots.ino,$(board_for_$*))
	avr-nm $(@:.hex=)/out/Pots.ino.elf | grep fetch_input >$(@:.hex=.poll)

# The library's examples and the tests' own sketches, on an Uno, with the library from its ZIP file.
LIBRARY_SKETCHES := $(patsubst %,$(BUILD)/sketches/%.hex,PrintPlan DeskToy Game Probe Antics)

$(LIBRARY_SKETCHES): UNPACKED = $(@:.hex=)/libraries
$(LIBRARY_SKETCHES): FOLDER   = $(or $(wildcard tests/sketches/$*),$(UNPACKED)/Pots/examples/$*)
$(LIBRARY_SKETCHES): $(BUILD)/sketches/%.hex: $(LIBRARY_ZIP) $(wildcard tests/sketches/*/*) \
                                              $(SKETCH_RULES) | $(SETUP)
	rm -rf $(@:.hex=)
	$(PYTHON) -m zipfile -e $(LIBRARY_ZIP) $(UNPACKED)
	$(call build_sketch,$(FOLDER)/$*.ino,uno -libraries $(UNPACKED))
