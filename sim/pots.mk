# Builds the pots command, and any other object for the host.

POTS := $(BUILD)/pots
HOST := $(BUILD)/host

# It reads a puzzle and makes its moves with the firmware's own code. No solver is linked.
POTS_SOURCES := $(filter sim/%.c firmware/parser/%.c firmware/puzzle/%.c,$(C_FILES))
POTS_OBJECTS := $(POTS_SOURCES:%.c=$(HOST)/%.o)

CFLAGS     ?= -O2 -g
PKG_CONFIG ?= pkg-config

HOST_CPPFLAGS = -std=c11 -D_GNU_SOURCE -I. -I$(HOST) $(CPPFLAGS)
HOST_CC       = $(CC) $(HOST_CPPFLAGS) $(CFLAGS) $(WARNINGS)

# Not expanded until a rule needs them: `make hex` works without simavr.
SIMAVR_CPPFLAGS = $(patsubst -I%,-isystem %,$(shell $(PKG_CONFIG) --cflags simavr))
HOST_LIBS       = $(shell $(PKG_CONFIG) --libs simavr) -lelf

# No other part of the command can find libsimavr's headers.
$(HOST)/sim/board/%.o: OBJECT_CPPFLAGS = $(SIMAVR_CPPFLAGS)

$(HOST)/compiler: FORCE | $(SETUP)
	$(PKG_CONFIG) --exists simavr || { echo "error: libsimavr is missing; run make setup-minimal" >&2; exit 1; }
	$(call record,$(HOST_CC) $(SIMAVR_CPPFLAGS) $(LDFLAGS) $(HOST_LIBS))

# Every link depends on this list, so that deleting a source links again without its object.
$(HOST)/sources: FORCE
	$(call record,$(filter %.c,$(C_FILES)))

$(HOST)/boards.inc: $(BOARD_TABLE) sim/pots.mk | $(HOST)/compiler
	$(AWK) '/^[a-z0-9]/ { printf "{\"%s\", \"%s\", %.0f, %s, %s},\n", \
	    $$1, $$2, $$3 * 1e6, $$4, $$6 }' $< >$@

$(HOST)/sim/board/boards.o: $(HOST)/boards.inc

$(HOST)/%.o: %.c $(HOST)/compiler
	mkdir -p $(@D)
	$(HOST_CC) $(OBJECT_CPPFLAGS) -MMD -MP -c -o $@ $<

$(POTS): $(POTS_OBJECTS) $(HOST)/sources
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $(filter %.o,$^) $(HOST_LIBS)

-include $(wildcard $(HOST)/*/*.d $(HOST)/*/*/*.d $(HOST)/*/*/*/*.d)
