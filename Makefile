# `make help` lists the targets.

VERSION := 1.2.0
BUILD ?= build
CFLAGS ?= -O2 -g

TRANSLATIONS := $(sort $(basename $(notdir $(wildcard data/po/*.po))))
COMMA := ,

WARNINGS := -Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wvla
FORTIFY := $(if $(filter-out -O0,$(filter -O%,$(CFLAGS))),-U_FORTIFY_SOURCE -D_FORTIFY_SOURCE=2)
HARDENING ?= -fPIE -fstack-protector-strong -fstack-clash-protection $(FORTIFY)
LANGUAGE_FLAGS := -std=c17 -D_GNU_SOURCE -D_FILE_OFFSET_BITS=64 -Iinclude -Isrc -I$(BUILD)/gen \
    -DVERSION='"$(VERSION)"' -DTRANSLATIONS='$(patsubst %,"%"$(COMMA),$(TRANSLATIONS))'
COMPILE = $(CC) $(LANGUAGE_FLAGS) $(WARNINGS) $(HARDENING) -pthread $(CPPFLAGS) $(CFLAGS)
LINK = $(CC) -pie -pthread -Wl,-z,relro,-z,now,--as-needed $(CFLAGS) $(LDFLAGS)
LIBRARIES = -lsqlite3 -lsodium -ljansson -lutf8proc -lcsv -lminizip -lexpat -lxlsxwriter -lqrencode -lm $(LDLIBS)

SOURCES := $(sort $(shell find src -name '*.c'))
TOOL_SOURCES := $(wildcard tools/*.c)
EMBEDDED := $(sort $(wildcard data/*.txt data/books/*.txt sql/migrations/*.sql))
QUERIES := $(sort $(wildcard sql/queries/*.sql))
GENERATED := $(BUILD)/gen/embedded.o $(BUILD)/gen/queries.o
GENERATED_HEADERS := $(BUILD)/gen/queries.h $(BUILD)/gen/command_ids.h
OBJECTS := $(patsubst %.c,$(BUILD)/%.o,$(SOURCES)) $(GENERATED)
SHELL_OBJECTS := $(filter $(BUILD)/src/main.o $(BUILD)/src/shell/%,$(OBJECTS))
# Only these need the library for HTTP.
SERVER_OBJECTS := $(filter $(BUILD)/src/serve.o $(BUILD)/src/web/server/%,$(OBJECTS))
WEB_FILES := $(sort $(wildcard data/web/*.css data/web/*.js data/web/*.svg data/web/*.png data/web/*.webmanifest))
WEB_OBJECTS := $(filter-out $(SERVER_OBJECTS),$(filter $(BUILD)/src/web/%,$(OBJECTS))) $(BUILD)/gen/assets.o
SERVER := $(BUILD)/mastermind-serve
CAN_SERVE := $(shell $(CC) $(CPPFLAGS) -E -include microhttpd.h -x c /dev/null \
    >/dev/null 2>&1 && echo yes)
LISTEN ?= 127.0.0.1:8080
PROGRAM := $(BUILD)/mastermind
CATALOGUES := $(foreach language,$(TRANSLATIONS),\
    $(addprefix $(BUILD)/locale/$(language)/LC_MESSAGES/,mastermind.mo SYS_LC_MESSAGES))
ARCHIVE := $(BUILD)/libmastermind.a

# Work that the user did not ask to spread over the cores is spread all the same.
SUBMAKE = $(MAKE) --no-print-directory $(if $(filter -j%,$(MAKEFLAGS)),,-j$(shell nproc))
# Prints a short line for each step, or with V=1 the command.
step = $(if $(V),,@echo '$1 $@';) mkdir -p $(@D);

.PHONY: all run web translations books deps clean help FORCE
.DELETE_ON_ERROR:
.SECONDARY:

all: $(PROGRAM) $(CATALOGUES) $(if $(CAN_SERVE),$(SERVER)) ## Build build/mastermind. Installs nothing

run: ## Install what is missing, build, and play
	@tools/deps.sh build
	@+$(SUBMAKE) all
	@tools/foreground.sh $(PROGRAM) || [ $$? = 1 ] # which only says that some command was refused

web: ## Install what is missing, build, and serve the club to browsers at LISTEN
	@tools/deps.sh build web >&2
	@+$(SUBMAKE) all >&2
	@exec $(PROGRAM) serve --listen '$(LISTEN)'

# Usage: $(call book,BOARD[,ARGUMENTS]). tools/book.c says what those are.
book = $(BUILD)/tools/book $1 $2 >$(BUILD)/$1.txt && mv $(BUILD)/$1.txt data/books/
books: $(BUILD)/tools/book $(BUILD)/tools/openings ## Write the books in data afresh, by search (up to half an hour)
	$(BUILD)/tools/openings >$(BUILD)/openings.txt && mv $(BUILD)/openings.txt data/
	for board in classic easy bulls 4x4 5x4 6x4 4x8 5x6; do $(call book,$$board) || exit; done
	$(call book,super,11234 24 60)
	$(MAKE) $(BUILD)/tools/means && $(BUILD)/tools/means >$(BUILD)/means.txt && mv $(BUILD)/means.txt data/

translations: $(BUILD)/mastermind.pot ## Bring data/po/*.po up to date with the source
	for file in data/po/*.po; do msgmerge -q --no-location --no-wrap -o $$file $$file $<; done

deps: ## Install the packages for building and testing (Debian, Ubuntu)
	@tools/deps.sh build web test

clean: ## Remove all that was built
	rm -rf $(BUILD)

help: ## List the targets
	@sed -n 's/^\([a-z-]*\):.*## /\1 /p' Makefile tests/tests.mk tools/packaging/install.mk | \
	    while read -r target text; do printf '  %-13s %s\n' "$$target" "$$text"; done

# Changes, and so rebuilds everything, only when the commands or the lists of files do.
$(BUILD)/recipe: export RECIPE = $(COMPILE) $(LINK) $(LIBRARIES) $(EMBEDDED) $(QUERIES) $(WEB_FILES)
$(BUILD)/recipe: FORCE
	@mkdir -p $(@D); echo "$$RECIPE" | cmp -s - $@ || echo "$$RECIPE" >$@

$(BUILD)/gen/embedded.c: $(EMBEDDED) tools/embed.sh $(BUILD)/recipe
	$(call step,GEN) tools/embed.sh EMBEDDED_FILES $(EMBEDDED) >$@

$(BUILD)/gen/assets.c: $(WEB_FILES) tools/embed.sh $(BUILD)/recipe
	$(call step,GEN) tools/embed.sh ASSET_FILES $(WEB_FILES) >$@

$(BUILD)/gen/queries.h: $(QUERIES) tools/queries.awk $(BUILD)/recipe
	$(call step,GEN) awk -v part=header -f tools/queries.awk $(QUERIES) </dev/null >$@

# It is replaced only if it differs, so that a change to one command does not rebuild all that names any.
$(BUILD)/gen/command_ids.h: $(filter src/commands/%,$(SOURCES)) tools/commands.awk
	@mkdir -p $(@D); awk -f tools/commands.awk $(filter %.c,$^) >$@.new; cmp -s $@.new $@ || cp $@.new $@

$(BUILD)/gen/queries.c: $(BUILD)/gen/queries.h
	$(call step,GEN) awk -f tools/queries.awk $(QUERIES) </dev/null >$@

$(BUILD)/gen/%.o: $(BUILD)/gen/%.c
	$(call step,CC) $(COMPILE) -MMD -MP -c $< -o $@

$(BUILD)/%.o: %.c $(BUILD)/recipe | $(GENERATED_HEADERS)
	$(call step,CC) $(COMPILE) -MMD -MP -c $< -o $@

$(ARCHIVE): $(filter-out $(SHELL_OBJECTS) $(SERVER_OBJECTS) $(WEB_OBJECTS),$(OBJECTS))
	$(call step,AR) rm -f $@; $(AR) qcs $@ $^

$(PROGRAM): $(SHELL_OBJECTS) $(ARCHIVE)
	$(call step,LINK) $(LINK) $^ -lreadline $(LIBRARIES) -o $@

$(SERVER): $(SERVER_OBJECTS) $(WEB_OBJECTS) $(ARCHIVE)
	$(call step,LINK) $(LINK) $^ -lmicrohttpd -lz $(LIBRARIES) -o $@

$(BUILD)/tools/%: $(BUILD)/tools/%.o $(ARCHIVE)
	$(call step,LINK) $(LINK) $^ $(LIBRARIES) -o $@

$(BUILD)/mastermind.pot: $(SOURCES)
	$(call step,GEN) xgettext --from-code=UTF-8 -k_ -kN_ -kPLURAL:1,2 --add-comments=TRANSLATORS -o $@ $^

$(BUILD)/locale/%/LC_MESSAGES/mastermind.mo: data/po/%.po
	$(call step,GEN) msgfmt --check -o $@ $<

# This makes the language's folder a locale: see src/base/text/language.c.
C_MESSAGES := $(firstword $(wildcard /usr/lib/locale/C.*/LC_MESSAGES/SYS_LC_MESSAGES) /dev/null)
$(BUILD)/locale/%/LC_MESSAGES/SYS_LC_MESSAGES:
	$(call step,GEN) cat $(C_MESSAGES) >$@

include tests/tests.mk tools/packaging/install.mk
-include $(patsubst %.c,$(BUILD)/%.d,$(SOURCES) $(TOOL_SOURCES) $(TEST_SOURCES)) $(GENERATED:.o=.d)
