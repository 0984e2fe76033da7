# Builds the tests, the benchmark and the fuzzer.

# Debian's pyserial is for this Python, which need not be the first on PATH.
PYTHON ?= /usr/bin/python3

PYTEST        = PYTHONUTF8=1 $(PYTHON) -m pytest tests --quiet --only="$$ONLY"
MEMORY        = $(PYTHON) tests/memory.py
TEST_CPPFLAGS = $(SIMAVR_CPPFLAGS) -DBUILD_FOLDER=\"$(BUILD)\"
SUPPORT      := $(wildcard tests/support/*.c)

# On the host, under sanitizers: all that needs no board, in an archive that tests link. The oracles
# take most of the time and are not under test, so they go without.
SANITIZED    := $(BUILD)/sanitized
SANITIZE     := -fsanitize=address,undefined -fno-sanitize-recover=all
HOST_TESTS   := $(patsubst %.c,$(SANITIZED)/%,$(wildcard tests/host/test_*.c))
HOST_SOURCES := $(filter firmware/%.c library/%.c sim/check/%.c sim/sheets/%.c sim/text.c,$(C_FILES)) \
                $(filter-out tests/host/test_%,$(wildcard tests/host/*.c))
HOST_SUPPORT := $(filter-out %/session.c,$(SUPPORT))

$(SANITIZED)/%.o: %.c $(HOST)/compiler
	mkdir -p $(@D)
	$(HOST_CC) $(TEST_CPPFLAGS) $(SANITIZE) -MMD -MP -c -o $@ $<

$(SANITIZED)/libhost.a: $(HOST_SOURCES:%.c=$(SANITIZED)/%.o) $(HOST_SUPPORT:%.c=$(HOST)/%.o) \
                        $(HOST)/sources
	rm -f $@
	$(AR) rcs $@ $(filter %.o,$^)

$(HOST_TESTS): %: %.o $(SANITIZED)/tests/run_tests.o $(SANITIZED)/libhost.a
	$(CC) $(SANITIZE) -o $@ $^ -lcmocka

# The pots command as the tests run it. It stands where it finds the boards' images.
SANITIZED_POTS := $(BUILD)/pots-sanitized

$(SANITIZED)/sim/board/boards.o: $(HOST)/boards.inc
$(SANITIZED_POTS): $(POTS_SOURCES:%.c=$(SANITIZED)/%.o) $(HOST)/sources
	$(CC) $(SANITIZE) -o $@ $(filter %.o,$^) $(HOST_LIBS)

-include $(wildcard $(SANITIZED)/*/*.d $(SANITIZED)/*/*/*.d)

FUZZER := $(SANITIZED)/fuzz_console

$(FUZZER): tests/fuzz/fuzz_console.c $(HOST_SOURCES) $(HOST_SUPPORT) $(FIRMWARE_HEADERS) \
           $(wildcard tests/*/*.h) $(HOST)/compiler $(HOST)/sources
	mkdir -p $(@D)
	clang $(HOST_CPPFLAGS) $(TEST_CPPFLAGS) -O1 -g $(SANITIZE) -fsanitize=fuzzer -o $@ \
	    $(filter %.c,$^) -lcmocka

# On the simulated board of the pots command.
CHIP_TESTS := $(patsubst %.c,$(HOST)/%,$(wildcard tests/chip/test_*.c))
EXHAUSTIVE := $(HOST)/tests/exhaustive
BENCH      := $(HOST)/tests/bench/bench

$(HOST)/tests/%.o: OBJECT_CPPFLAGS = $(TEST_CPPFLAGS)

$(CHIP_TESTS) $(EXHAUSTIVE) $(BENCH): %: %.o $(SUPPORT:%.c=$(HOST)/%.o) $(HOST)/sources \
                                      $(patsubst %,$(HOST)/sim/board/%.o,boards chip image uart)
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $(filter %.o,$^) $(HOST_LIBS) -lcmocka

$(CHIP_TESTS): $(HOST)/tests/run_tests.o $(patsubst %,$(HOST)/tests/chip/%.o,paste probe usb_host)

$(BUILD)/faulty/faulty.elf: tests/faulty/faulty.c $(BUILD)/uno/command
	mkdir -p $(@D)
	$(call avr_gcc,uno) -o $@ $<

$(BUILD)/which_method/which_method.elf: tests/which_method/which_method.c $(BUILD)/uno/pots.elf
	mkdir -p $(@D)
	$(call avr_gcc,uno) -I. -o $@ $< $(filter-out firmware/main.c,$(FIRMWARE_SOURCES))

# The benchmark runs the library on the host too.
$(BENCH): $(patsubst %.c,$(HOST)/%.o,$(wildcard tests/bench/*.c) tests/bench/baselines/dense_search.c \
              tests/host/solving.c tests/chip/probe.c \
              $(filter library/%.c $(addsuffix /%.c,$(LIBRARY_PARTS)),$(C_FILES)))

# A baseline is the whole firmware with one search replaced, on the only board with room for it.
BASELINES    := $(patsubst %,$(BUILD)/bench/%.elf,textbook counting textbook_general)
BENCH_INPUTS := $(BENCH) $(BASELINES) $(BUILD)/bench/without_extras.elf \
                $(BUILD)/uno/pots.hex $(BUILD)/mega/pots.hex $(PC_FIRMWARE) $(LIBRARY_SKETCHES)

# The replaced search keeps its other functions, which `trace` calls.
$(BASELINES): REPLACED = $(if $(findstring general,$*),general_search,two_pot_search)
$(BASELINES): RENAMES  = $(foreach name,pots_two_pot_search pots_general_search_start pots_general_search_step,\
                                   -D$(name)=replaced_$(name))
$(BASELINES): $(BUILD)/bench/%.elf: tests/bench/baselines/%.c $(BUILD)/mega/pots.elf
	mkdir -p $(@D)
	$(call avr_gcc,mega) $(RENAMES) -c -o $(@:.elf=.o) firmware/searches/$(REPLACED).c
	$(call avr_gcc,mega) -I. -o $@ $< $(@:.elf=.o) $(filter-out %/$(REPLACED).c,$(FIRMWARE_SOURCES))

# Without the table of potfuls, its puzzles go to the general search.
$(BUILD)/bench/without_extras.elf: $(BUILD)/mega/pots.elf
	mkdir -p $(@D)
	$(call avr_gcc,mega) -DLEAVE_OUT_EXTRAS=1 -o $@ $(FIRMWARE_SOURCES)

# What the tests of a file need, as the target inputs/FOLDER/FILE.
inputs_of    = $(patsubst tests/%,inputs/%,$(wildcard tests/$1))
TEST_INPUTS := $(call inputs_of,*/test_*)

$(call inputs_of,host/test_*): inputs/host/%.c: $(SANITIZED)/tests/host/%
$(call inputs_of,chip/test_*): inputs/chip/%.c: $(HOST)/tests/chip/%

# Each file gets only the images and programs that it runs.
chip_tests    = $(1:%=inputs/chip/test_%.c)
command_tests = $(1:%=inputs/command/test_%.py)
images        = $(1:%=$(BUILD)/%/pots.hex)

$(call chip_tests,interruptions typing): $(call images,uno)
$(call chip_tests,wider_puzzles): $(call images,uno mega diecimila)
$(call chip_tests,commands restarts): $(ALL_IMAGES)

$(filter-out $(call command_tests,layout uno_q),$(call inputs_of,command/test_*)): \
    $(POTS) $(SANITIZED_POTS) $(PC_FIRMWARE) $(call images,uno) $(BUILD)/faulty/faulty.elf
$(call command_tests,board manual): $(call images,diecimila)
$(call command_tests,firmware_files flash make memory port queries): $(ALL_IMAGES) $(ALL_BOOTLOADERS)
inputs/chip/test_library_sketches.c: $(LIBRARY_SKETCHES)
inputs/command/test_play.py: $(BUILD)/sketches/Antics.hex
inputs/chip/test_method_table.c: $(BUILD)/which_method/which_method.elf
inputs/chip/test_restarts.c: $(ALL_BOOTLOADERS)
inputs/chip/test_serial_hal.c: $(CONSOLE_SKETCHES)

.PHONY: $(TEST_INPUTS) all-programs
$(TEST_INPUTS):
	: # or make would say that there is nothing to be done
all-programs: $(TEST_INPUTS) $(EXHAUSTIVE) $(BENCH_INPUTS)
