# Tests and checks. Included by the Makefile.

TEST_SOURCES := $(sort $(shell find tests -name '*.c'))
UNIT_TESTS := $(patsubst %.c,$(BUILD)/%,$(wildcard tests/unit/*/*.c))
C_FILES := $(SOURCES) $(TOOL_SOURCES) $(TEST_SOURCES) $(shell find include src tests -name '*.h')
SCRIPTS := .ci/run $(shell find tools tests data $(wildcard examples) -name '*.sh' -o -name '*.bash')
PYTHON := $(wildcard examples/*.py)
JAVASCRIPT := $(shell find data tests tools -name '*.js')
NODE_MODULES := $(BUILD)/node/node_modules
SANITIZE := -O1 -g1 -fno-omit-frame-pointer -fno-sanitize-recover=all

# How many states of each function clang-tidy's analyzer may walk. This is its own default.
ANALYZER_NODES ?= 225000
TIDY = clang-tidy --quiet $< -- $(LANGUAGE_FLAGS) -Xclang -analyzer-config -Xclang max-nodes=$(ANALYZER_NODES)

FUZZERS := $(patsubst %.c,$(BUILD)/%,$(wildcard tests/fuzz/*.c))
FUZZ_SECONDS ?= 180

.PHONY: test test-programs browser-deps bench stress fuzz fuzz-all coverage sanitize lint lint-all lint-js format

test: ## Install what is missing, build, and run the tests. ONLY=word and EXCEPT=word pick by path
	@tools/deps.sh build web test
	@+$(SUBMAKE) test-programs
	@tests/run.sh $(BUILD) '$(ONLY)'

test-programs: all $(UNIT_TESTS) $(BUILD)/stress

browser-deps: $(BUILD)/node/installed ## Install Chromium, Node and the modules for the browser tests
	@tools/deps.sh browser

$(BUILD)/node/installed: tools/node/package.json
	@tools/deps.sh node
	$(call step,NPM) cp $< $(@D) && \
	    npm install --prefix $(@D) --ignore-scripts --no-audit --no-fund --no-package-lock && touch $@

bench: ## Measure speed and memory against their targets (minutes). ONLY=play|solver|together|upkeep|guests|races|scale|web
	@tools/deps.sh build web test
	@+$(SUBMAKE) all $(BUILD)/bench
	@$(BUILD)/bench $(BUILD) $(ONLY)

stress: ## 200 players at once, 1,000 kills, 30 logins, and 200 kills of the server (minutes)
	@tools/deps.sh build web
	@+$(SUBMAKE) all $(BUILD)/stress
	@$(BUILD)/stress $(BUILD) 200 30 1000 30 200

$(BUILD)/bench: $(patsubst %.c,$(BUILD)/%.o,$(wildcard tests/bench/*.c)) $(BUILD)/tests/plain_solver.o $(WEB_OBJECTS)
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

$(BUILD)/tests/%.o: private WARNINGS := -Wall -Wextra -Wno-unused-parameter -Wno-psabi -Itests

# SIMDe's loops take longer to optimise than to run.
$(BUILD)/tests/unit/solver/kernels.o: private CFLAGS += -O1 -g0

# The archive has no front end in it, so no unit test can lean on one.
$(BUILD)/tests/unit/%: $(BUILD)/tests/unit/%.o $(BUILD)/tests/unit/support.o \
    $(BUILD)/tests/plain_solver.o $(ARCHIVE)
	$(call step,LINK) $(LINK) $^ $(LIBRARIES) -lcmocka -o $@

# gcc, because clang's AddressSanitizer hangs under faketime.
sanitize: ## Run the tests under ASan and UBSan, and the solver's threads under TSan
	@+$(SUBMAKE) test CC=gcc BUILD=$(BUILD)/sanitize HARDENING=-fPIE BROWSER_TESTS=no \
	    CFLAGS='$(SANITIZE) -fsanitize=address,undefined'
	@+$(SUBMAKE) $(ARCHIVE)
	@+$(SUBMAKE) $(BUILD)/threads/threaded CC=gcc BUILD=$(BUILD)/threads HARDENING=-fPIE \
	    CFLAGS='$(SANITIZE) -fsanitize=thread' PLAIN_ARCHIVE=$(ARCHIVE)
	setarch -R $(BUILD)/threads/threaded trees_do_not_depend_on_threads # TSan needs addresses that are not random

# The test reaches no layer above the solver but to link, so those come as they were built for play.
$(BUILD)/threaded: $(addprefix $(BUILD)/tests/,unit/solver/strategies.o unit/support.o plain_solver.o) \
    $(filter $(foreach layer,base engine solver,$(BUILD)/src/$(layer)/%),$(OBJECTS))
	$(call step,LINK) $(LINK) $^ $(PLAIN_ARCHIVE) $(LIBRARIES) -lcmocka -o $@

lint: ## Check formatting, layers, scripts and translations; compile with warnings as errors
	@tools/deps.sh build web test node lint
	@+$(SUBMAKE) lint-all

lint-all: lint-js $(patsubst %.c,$(BUILD)/lint/%.ok,$(SOURCES) $(TOOL_SOURCES) $(TEST_SOURCES)) $(BUILD)/mastermind.pot
	@for file in data/po/*.po; do \
	    msgcmp $$file $(BUILD)/mastermind.pot && \
	    msgmerge -q $$file $(BUILD)/mastermind.pot | msgfmt --check -o /dev/null - || exit; \
	done
	@echo clang-format; clang-format --dry-run --Werror $(C_FILES)
	shellcheck -x $(SCRIPTS)
	flake8 --max-line-length 120 $(PYTHON) $(wildcard tests/*.py)
	mypy --strict --cache-dir $(BUILD)/mypy $(PYTHON)
	tools/layers.sh

lint-js: $(BUILD)/node/installed
	$(NODE_MODULES)/.bin/tsc --project tools/node/tsconfig.json
	NODE_PATH=$(abspath $(NODE_MODULES)) $(NODE_MODULES)/.bin/eslint --config tools/node/eslint.config.js $(JAVASCRIPT)

$(BUILD)/lint/%.ok: %.c $(filter %.h,$(C_FILES)) .clang-tidy $(GENERATED_HEADERS)
	$(call step,LINT) gcc $(LANGUAGE_FLAGS) $(WARNINGS) -Werror -O2 -S $< -o /dev/null && \
	    { $(TIDY) $(WARNINGS) -Werror 2>$@ || { cat $@; false; }; }

$(BUILD)/lint/tests/%.ok: tests/%.c $(filter %.h,$(C_FILES)) .clang-tidy $(GENERATED_HEADERS)
	$(call step,LINT) $(TIDY) -Itests 2>$@ || { cat $@; false; }

format: ## Lay out the C files as lint wants them
	clang-format -i $(C_FILES)
