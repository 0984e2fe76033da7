# Installing, and the files that a release carries.

PREFIX ?= /usr/local
prefix  = $(PREFIX)

# $(call expand_tilde,PATH) does for ~ and ~user what sh leaves undone in PREFIX=~/.local.
expand_tilde = $(if $(filter ~%,$(call head_of,$1)),$(call with_home,$1,$(call head_of,$1)),$1)
head_of      = $(firstword $(subst /, /,$1))
with_home    = $(or $(wildcard $2),$(error there is no home folder $2))$(subst ^$2,,^$1)

INSTALLED        = $(call expand_tilde,$(DESTDIR))$(call expand_tilde,$(prefix))
INSTALLED_POTS   = $(INSTALLED)/bin/pots
INSTALLED_IMAGES = $(INSTALLED)/share/pots
INSTALLED_PC     = $(INSTALLED)/libexec/pots

install: $(POTS) $(PC_FIRMWARE) $(ALL_IMAGES) ## put pots and every board's image under PREFIX
	$(return_build_to_owner)
	install -D -m 755 $(POTS) "$(INSTALLED_POTS)"
	install -D -m 755 $(PC_FIRMWARE) "$(INSTALLED_PC)/pots-pc"
	for board in $(BOARDS); do \
	    install -D -m 644 $(BUILD)/$$board/pots.hex "$(INSTALLED_IMAGES)/$$board/pots.hex" || exit; \
	done

uninstall: ## remove them again
	rm -f "$(INSTALLED_POTS)" "$(INSTALLED_PC)/pots-pc" $(BOARDS:%="$(INSTALLED_IMAGES)/%/pots.hex")
	for folder in $(BOARDS:%="$(INSTALLED_IMAGES)/%") "$(INSTALLED_IMAGES)" "$(INSTALLED_PC)"; do \
	    [ ! -d "$$folder" ] || rmdir --ignore-fail-on-non-empty "$$folder"; \
	done

SOURCE_TREE := Makefile packaging.mk library.json README.md firmware library hal sim tests docs .ci .github \
               .clang-format .clang-tidy .gitattributes .gitignore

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

# $(call zip_folder,FOLDER,ZIP) packs a folder, which stays where it is.
zip_folder = { command -v zip >/dev/null || \
    { echo "error: $1 is ready, but its ZIP file needs zip" >&2; exit 1; }; } && rm -f $2 && \
    chmod -R $(ARCHIVE_MODE) $1 && export TZ=UTC0 && find $1 -exec touch -d $(ARCHIVE_TIME) {} + && \
    (cd $(dir $1) && find $(notdir $1) -type f | LC_ALL=C sort | zip -qX archive.zip -@) && \
    mv $(dir $1)archive.zip $2

SKETCH_ZIP := $(BUILD)/pots-$(VERSION)-arduino.zip

# $(call assemble_sketch,FOLDER). The IDE passes no definitions, so BAUD goes into the copy.
assemble_sketch = rm -rf $1 && mkdir -p $1/src && cp -R firmware hal $1/src && \
    rm $1/src/hal/arduino/Pots.ino && \
    sed '$(if $(BAUD),s|^// at 115200 baud.*|// at $(BAUD) baud|)' hal/arduino/Pots.ino >$1/Pots.ino && \
    sed '$(if $(BAUD),s|^// \(.define CONSOLE_BAUD\).*|\1 $(BAUD)|)' hal/board.h >$1/src/hal/board.h

sketch: ## the console as a folder for the Arduino IDE, and a ZIP file of it
	$(call assemble_sketch,$(BUILD)/Pots)
	$(call zip_folder,$(BUILD)/Pots,$(SKETCH_ZIP))
	$(return_build_to_owner)
	echo "$(SKETCH_ZIP)" >&2

LIBRARY       := $(BUILD)/library/Pots
LIBRARY_ZIP   := $(BUILD)/pots-$(VERSION)-library.zip
LIBRARY_PARTS := $(addprefix firmware/,parser puzzle formulas searches solvers extras.h)

# With the files' names in it, so that deleting one packs the library again too.
LIBRARY_FILES := $(sort $(shell find library $(LIBRARY_PARTS) hal/compiler.h -type f))
$(BUILD)/library/files: FORCE
	$(call record,$(LIBRARY_FILES))

$(LIBRARY_ZIP): $(LIBRARY_FILES) firmware/version.h $(BUILD)/library/files packaging.mk | $(SETUP)
	rm -rf $(LIBRARY)
	mkdir -p $(LIBRARY)/src/firmware $(LIBRARY)/src/hal
	cp library/Pots.h $(LIBRARY)/src
	sed 's|"\.\./firmware/|"firmware/|' library/Pots.c >$(LIBRARY)/src/Pots.c
	cp -R $(LIBRARY_PARTS) $(LIBRARY)/src/firmware
	cp hal/compiler.h $(LIBRARY)/src/hal
	cp -R library/examples library/keywords.txt $(LIBRARY)
	checksum=$$(cat $(LIBRARY_FILES) firmware/version.h | cksum) && \
	    sed "s/^set(checksum 0)/set(checksum $${checksum%% *})/" library/CMakeLists.txt >$(LIBRARY)/CMakeLists.txt
	{ grep -v '^#' library/library.properties; echo version=$(VERSION); } >$(LIBRARY)/library.properties
	$(call zip_folder,$(LIBRARY),$@)

library: $(LIBRARY_ZIP) ## the library, as a ZIP file for the Arduino IDE or CMake
	$(return_build_to_owner)
	echo "$(LIBRARY_ZIP)" >&2

release-files: dist sketch library ## the tarball, both ZIP files and each HEX file, in one folder
	rm -rf $(BUILD)/release
	mkdir $(BUILD)/release
	cp $(BUILD)/pots-$(VERSION).tar.gz $(SKETCH_ZIP) $(LIBRARY_ZIP) $(BUILD)/release
	for board in $(BOARDS); do \
	    cp $(BUILD)/$$board/pots.hex $(BUILD)/release/pots-$(VERSION)-$$board.hex || exit; \
	done
	$(return_build_to_owner)
