# Tests and checks. Included by the Makefile.

TEST_SOURCES := $(sort $(shell find tests -name '*.c'))
UNIT_TESTS := $(patsubst %.c,$(BUILD)/%,$(wildcard tests/unit/*/*.c))
C_FILES := $(SOURCES) $(TOOL_SOURCES) $(TEST_SOURCES) $(shell find include src tests -name '*.h')
SCRIPTS := .ci/run $(shell find tools tests data $(wildcard examples) -name '*.sh' -o -name '*.bash')
PYTHON := $(wildcard examples/*.py)
JAVASCRIPT := $(shell find data tests tools -name '*.js')
NODE_MODULES := $(BUILD)/node/node_modules
THREADED_TEST := $(BUILD)/threads/tests/unit/solver/strategies
SANITIZE := -O1 -g -fno-omit-frame-pointer -fno-sanitize-recover=all

FUZZERS := $(patsubst %.c,$(BUILD)/%,$(wildcard tests/fuzz/*.c))
FUZZ_SECONDS ?= 180

.PHONY: test test-programs browser-deps bench stress fuzz fuzz-all coverage sanitize lint lint-all lint-js format

test: ## Install what is missing, build, and run the tests. ONLY=word picks some by path
	@tools/deps.sh build web test
	@+$(SUBMAKE) test-programs
	@tests/run.sh $(BUILD) $(ONLY)

test-programs: all $(UNIT_TESTS) $(BUILD)/stress

browser-deps: $(BUILD)/node/installed ## Install Chromium, Node and the modules for the browser tests
	@tools/deps.sh browser

$(BUILD)/node/installed: tools/node/package.json
	@tools/deps.sh node
	$(call step,NPM) cp $< $(@D) && \
	    npm install --prefix $(@D) --ignore-scripts --no-audit --no-fund --no-package-lock && touch $@

bench: ## Measure speed and memory against their targets (minutes). ONLY=play|solver|release|together|upkeep|scale|web
	@tools/deps.sh build web test
	@+$(SUBMAKE) all $(BUILD)/bench
	@$(BUILD)/bench $(BUILD) $(ONLY)

stress: ## 200 players at once, 1,000 kills, 30 logins, and 200 kills of the server (minutes)
	@tools/deps.sh build web
	@+$(SUBMAKE) all $(BUILD)/stress
	@$(BUILD)/stress $(BUILD) 200 30 1000 30 200

$(BUILD)/bench: $(patsubst %.c,$(BUILD)/%.o,$(wildcard tests/bench/*.c)) $(BUILD)/tests/plain_solver.o
$(BUILD)/stress: $(patsubst %.c,$(BUILD)/%.o,$(wildcard tests/stress/*.c))
$(BUILD)/bench $(BUILD)/stress: $(patsubst %.c,$(BUILD)/%.o,$(wildcard tests/rig*.c)) $(ARCHIVE)
	$(call step,LINK) $(LINK) $(filter %.o,$^) $(ARCHIVE) $(LIBRARIES) -o $@

fuzz: ## Run libFuzzer on each parser for FUZZ_SECONDS. ONLY=word picks some
	@tools/deps.sh build fuzz
	@+$(SUBMAKE) fuzz-all CC=clang BUILD=$(BUILD)/fuzz HARDENING=-fPIE \
	    CFLAGS='$(SANITIZE) -fsanitize=address,undefined,fuzzer-no-link'

fuzz-all: $(foreach fuzzer,$(FUZZERS),$(if $(findstring $(or $(ONLY),/),$(fuzzer)),$(fuzzer).run))

$(BUILD)/tests/fuzz/%.run: $(BUILD)/tests/fuzz/% FORCE
	@mkdir -p $<.corpus; split -l 1 --filter='xargs -d "\n" printf %b >$$FILE' tests/fuzz/$*.seeds $<.corpus/
	@$< -max_total_time=$(FUZZ_SECONDS) -max_len=5000 -timeout=5 -artifact_prefix=$<- $<.corpus 2>$<.log || \
	    { tail -n 40 $<.log; false; }
	@echo "fuzz $*: $$(tail -n 1 $<.log)"

$(BUILD)/tests/fuzz/%: $(BUILD)/tests/fuzz/%.o $(WEB_OBJECTS) $(ARCHIVE)
	$(call step,LINK) $(LINK) -fsanitize=fuzzer $^ $(LIBRARIES) -o $@

coverage: ## Run the tests, and list the lines that they never reach
	@tools/deps.sh coverage
	@find $(BUILD)/coverage -name '*.gcda' -delete 2>/dev/null || true
	@+$(SUBMAKE) test CC=gcc BUILD=$(BUILD)/coverage CFLAGS='-O1 -fno-inline -g --coverage'
	@gcovr --root . --filter src/ $(BUILD)/coverage

$(BUILD)/tests/%.o: WARNINGS := -Wall -Wextra -Wno-unused-parameter -Itests

# The archive has no front end in it, so no unit test can lean on one.
$(BUILD)/tests/unit/%: $(BUILD)/tests/unit/%.o $(BUILD)/tests/unit/support.o \
    $(BUILD)/tests/plain_solver.o $(ARCHIVE)
	$(call step,LINK) $(LINK) $^ $(LIBRARIES) -lcmocka -o $@

# gcc, because clang's AddressSanitizer hangs under faketime.
sanitize: ## Run the tests under ASan and UBSan, and the solver's threads under TSan
	@+$(SUBMAKE) test CC=gcc BUILD=$(BUILD)/sanitize HARDENING=-fPIE BROWSER_TESTS=no \
	    CFLAGS='$(SANITIZE) -fsanitize=address,undefined'
	@+$(SUBMAKE) $(THREADED_TEST) CC=gcc BUILD=$(BUILD)/threads HARDENING=-fPIE \
	    CFLAGS='$(SANITIZE) -fsanitize=thread'
	setarch -R $(THREADED_TEST) 'trees_do_not_depend*' # TSan needs addresses that are not random

lint: ## Check layout, layers, scripts and translations; compile with warnings as errors
	@tools/deps.sh build web test node lint
	@+$(SUBMAKE) lint-all

lint-all: lint-js $(patsubst %.c,$(BUILD)/lint/%.ok,$(SOURCES) $(TOOL_SOURCES) $(TEST_SOURCES)) $(BUILD)/mastermind.pot $(OBJECTS)
	@for file in data/po/*.po; do \
	    msgcmp $$file $(BUILD)/mastermind.pot && \
	    msgmerge -q $$file $(BUILD)/mastermind.pot | msgfmt --check -o /dev/null - || exit; \
	done
	clang-format --dry-run --Werror $(C_FILES)
	shellcheck -x $(SCRIPTS)
	flake8 --max-line-length 120 $(PYTHON) $(wildcard tests/*.py)
	mypy --strict --cache-dir $(BUILD)/mypy $(PYTHON)
	tools/layers.sh
	tools/modules.sh $(BUILD)

lint-js: $(BUILD)/node/installed
	$(NODE_MODULES)/.bin/tsc --project tools/node/tsconfig.json
	NODE_PATH=$(abspath $(NODE_MODULES)) $(NODE_MODULES)/.bin/eslint --config tools/node/eslint.config.js $(JAVASCRIPT)

$(BUILD)/lint/%.ok: %.c $(filter %.h,$(C_FILES)) .clang-tidy $(BUILD)/gen/queries.h
	$(call step,LINT) gcc $(LANGUAGE_FLAGS) $(WARNINGS) -Werror -O2 -S $< -o /dev/null && \
	    clang $(LANGUAGE_FLAGS) $(WARNINGS) -Werror -fsyntax-only $< && \
	    { clang-tidy --quiet $< -- $(LANGUAGE_FLAGS) 2>$@ || { cat $@; false; }; }

$(BUILD)/lint/tests/%.ok: tests/%.c $(filter %.h,$(C_FILES)) .clang-tidy $(BUILD)/gen/queries.h
	$(call step,LINT) clang-tidy --quiet $< -- $(LANGUAGE_FLAGS) -Itests 2>$@ || { cat $@; false; }

format: ## Lay out the C files as lint wants them
	clang-format -i $(C_FILES)
