# Builds the firmware for this computer, which `pots --board pc` runs.

PC_FIRMWARE := $(BUILD)/pc/pots-pc

$(PC_FIRMWARE): $(patsubst %.c,$(HOST)/%.o,$(filter firmware/%.c hal/pc/%.c,$(C_FILES))) $(HOST)/sources
	mkdir -p $(@D)
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $(filter %.o,$^)
