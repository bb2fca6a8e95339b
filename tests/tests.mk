# Tests and checks. Included by the Makefile.

TEST_SOURCES := $(sort $(shell find tests -name '*.c'))
UNIT_TESTS := $(patsubst %.c,$(BUILD)/%,$(wildcard tests/unit/*/*.c))
C_FILES := $(SOURCES) $(TOOL_SOURCES) $(TEST_SOURCES) $(shell find include src tests -name '*.h')
SCRIPTS := .ci/run $(shell find tools tests data $(wildcard examples) -name '*.sh' -o -name '*.bash')
THREADED_TEST := $(BUILD)/threads/tests/unit/solver/strategies
SANITIZE := -O1 -g -fno-omit-frame-pointer -fno-sanitize-recover=all

.PHONY: test test-programs sanitize lint lint-all format

test: ## Install what is missing, build, and run the tests. ONLY=word picks some by path
	@tools/deps.sh build test
	@$(SUBMAKE) test-programs
	@tests/run.sh $(BUILD) $(ONLY)

test-programs: all $(UNIT_TESTS)

$(BUILD)/tests/%.o: WARNINGS := -Wall -Wextra -Wno-unused-parameter -Itests

$(BUILD)/tests/unit/%: $(BUILD)/tests/unit/%.o $(BUILD)/tests/unit/support.o \
    $(BUILD)/tests/plain_solver.o $(ARCHIVE)
	$(call step,LINK) $(LINK) $^ $(LIBRARIES) -lcmocka -o $@

# gcc, because clang's AddressSanitizer hangs under faketime.
sanitize: ## Run the tests under ASan and UBSan, and the solver's threads under TSan
	@$(SUBMAKE) test CC=gcc BUILD=$(BUILD)/sanitize HARDENING=-fPIE \
	    CFLAGS='$(SANITIZE) -fsanitize=address,undefined'
	@$(SUBMAKE) $(THREADED_TEST) CC=gcc BUILD=$(BUILD)/threads HARDENING=-fPIE \
	    CFLAGS='$(SANITIZE) -fsanitize=thread'
	setarch -R $(THREADED_TEST) 'trees_do_not_depend*' # TSan needs addresses that are not random

lint: ## Check layout, layers, scripts and translations; compile with warnings as errors
	@tools/deps.sh build test lint
	@$(SUBMAKE) lint-all

lint-all: $(patsubst %.c,$(BUILD)/lint/%.ok,$(SOURCES) $(TOOL_SOURCES) $(TEST_SOURCES))
	clang-format --dry-run --Werror $(C_FILES)
	shellcheck -x $(SCRIPTS)
	tools/layers.sh

$(BUILD)/lint/%.ok: %.c $(filter %.h,$(C_FILES)) .clang-tidy $(BUILD)/gen/queries.h
	$(call step,LINT) gcc $(LANGUAGE_FLAGS) $(WARNINGS) -Werror -O2 -S $< -o /dev/null && \
	    clang $(LANGUAGE_FLAGS) $(WARNINGS) -Werror -fsyntax-only $< && \
	    { clang-tidy --quiet $< -- $(LANGUAGE_FLAGS) 2>$@ || { cat $@; false; }; }

$(BUILD)/lint/tests/%.ok: tests/%.c $(filter %.h,$(C_FILES)) .clang-tidy $(BUILD)/gen/queries.h
	$(call step,LINT) clang-tidy --quiet $< -- $(LANGUAGE_FLAGS) -Itests 2>$@ || { cat $@; false; }

format: ## Lay out the C files as lint wants them
	clang-format -i $(C_FILES)
