# Installing and packaging. Included by the Makefile.

PREFIX ?= /usr/local
# The program finds its translations at ../share/mastermind and its server at ../lib/mastermind, so this
# must be one level under PREFIX.
BINDIR ?= $(PREFIX)/bin
DATADIR := $(PREFIX)/share
SERVER_DIR := $(PREFIX)/lib/mastermind
ZSH_DIR ?= $(DATADIR)/zsh/site-functions

DESCRIBED := $(addprefix $(BUILD)/,mastermind.6 completion.bash completion.zsh completion.fish)
TARBALL := $(BUILD)/mastermind-$(VERSION).tar.gz

# Each is SOURCE:DESTINATION.
INSTALLED := $(BUILD)/mastermind.6:$(DATADIR)/man/man6/mastermind.6 \
    $(if $(CAN_SERVE),$(SERVER):$(SERVER_DIR)/mastermind-serve) \
    $(BUILD)/completion.bash:$(DATADIR)/bash-completion/completions/mastermind \
    $(BUILD)/completion.zsh:$(ZSH_DIR)/_mastermind \
    $(BUILD)/completion.fish:$(DATADIR)/fish/vendor_completions.d/mastermind.fish \
    $(foreach file,$(CATALOGUES),$(file):$(file:$(BUILD)/%=$(DATADIR)/mastermind/%)) \
    $(foreach file,README.md CHANGELOG.md $(wildcard docs/* examples/*),$(file):$(DATADIR)/doc/mastermind/$(file))

.PHONY: install uninstall dist deb fresh-root picture

install: all $(DESCRIBED) ## Install under PREFIX (/usr/local), inside DESTDIR if that is set
	install -D -m 755 $(PROGRAM) '$(DESTDIR)$(BINDIR)/mastermind'
	@for pair in $(INSTALLED); do \
	    install -D -m $$([ -x $${pair%%:*} ] && echo 755 || echo 644) $${pair%%:*} '$(DESTDIR)'$${pair#*:} || exit; \
	done

uninstall: ## Remove what install put there. Players' databases stay
	rm -f '$(DESTDIR)$(BINDIR)/mastermind'
	@for pair in $(INSTALLED); do rm -f '$(DESTDIR)'$${pair#*:}; done
	rm -rf '$(DESTDIR)$(SERVER_DIR)' '$(DESTDIR)$(DATADIR)/mastermind' '$(DESTDIR)$(DATADIR)/doc/mastermind'

$(BUILD)/mastermind.6: data/mastermind.6.in $(BUILD)/tools/describe
	$(call step,GEN) $(BUILD)/tools/describe <$< >$@

$(BUILD)/completion.%: data/completions/mastermind.% $(BUILD)/tools/describe
	$(call step,GEN) $(BUILD)/tools/describe <$< >$@

dist: ## Pack the committed source as build/mastermind-VERSION.tar.gz
	@mkdir -p $(BUILD)
	git archive --prefix=mastermind-$(VERSION)/ -o $(TARBALL) HEAD

deb: ## Build a Debian package in build/
	@tools/deps.sh build web package
	@rm -rf $(BUILD)/deb
	@+$(SUBMAKE) install DESTDIR=$(BUILD)/deb/debian/mastermind PREFIX=/usr BINDIR=/usr/games \
	    ZSH_DIR=/usr/share/zsh/vendor-completions
	tools/packaging/deb.sh $(BUILD) $(VERSION)

fresh-root: ## Try the package, make run, make web and make test in a new Debian system: RELEASE=12 or 13 (minutes)
	@tools/deps.sh fresh-root
	@MIRROR='$(MIRROR)' tools/packaging/fresh-root.sh '$(RELEASE)'

picture: all ## Play a game in tmux, and draw it as docs/game.svg
	tools/picture.sh $(PROGRAM) >$(BUILD)/game.svg && mv $(BUILD)/game.svg docs/
