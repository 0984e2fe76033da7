# Builds the pots command, and any other object for the host.

POTS         := $(BUILD)/pots
HOST         := $(BUILD)/host
POTS_OBJECTS := $(patsubst %.c,$(HOST)/%.o,$(wildcard sim/*.c))

CFLAGS ?= -O2 -g

# Not expanded until a rule needs them: `make hex` works without simavr.
HOST_CPPFLAGS = -std=c11 -D_GNU_SOURCE -Ifirmware -Ihal -Isim -I$(HOST) \
                $(patsubst -I%,-isystem %,$(shell pkg-config --cflags simavr)) $(CPPFLAGS)
HOST_LIBS     = $(shell pkg-config --libs simavr) -lelf
HOST_CC       = $(CC) $(HOST_CPPFLAGS) $(CFLAGS) $(WARNINGS)

$(HOST)/compiler: FORCE | $(SETUP)
	pkg-config --exists simavr || { echo "error: libsimavr is missing; run make setup-minimal" >&2; exit 1; }
	$(call record,$(HOST_CC) $(LDFLAGS))

# Every link depends on this list, so that deleting a source links again without its object.
$(HOST)/sources: FORCE
	$(call record,$(filter %.c,$(C_FILES)))

$(HOST)/boards.inc: $(BOARD_TABLE) | $(HOST)/compiler
	awk '/^[a-z0-9]/ { printf "{\"%s\", \"%s\", %s, %s},\n", $$1, $$2, $$3, $$6 }' $< >$@

$(HOST)/sim/boards.o: $(HOST)/boards.inc

$(HOST)/%.o: %.c $(HOST)/compiler
	mkdir -p $(@D)
	$(HOST_CC) $(OBJECT_CPPFLAGS) -MMD -MP -c -o $@ $<

$(POTS): $(POTS_OBJECTS) $(HOST)/sources
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $(filter %.o,$^) $(HOST_LIBS)

-include $(wildcard $(HOST)/*/*.d $(HOST)/*/*/*.d)
