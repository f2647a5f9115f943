# `make install`, `make uninstall` and `make dist`, included by the Makefile.

PREFIX ?= /usr/local
BINDIR ?= $(PREFIX)/bin
LIBDIR ?= $(PREFIX)/lib
INCLUDEDIR ?= $(PREFIX)/include

VERSION := $(firstword $(shell sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml))
# The number changes only if the interface is ever broken.
SONAME := libdestrier.so.0
INSTALLED_SHARED := $(if $(filter elf,$(SYSTEM)),$(SHARED).$(VERSION),$(SHARED))

# Each in single quotes, so that the shell leaves a path as it is.
INSTALL_WITH = $(foreach name,DESTDIR PREFIX BINDIR LIBDIR INCLUDEDIR VERSION SONAME SYSTEM \
    SYSTEM_LIBS OUT EXE CC PC_PREFIX,$(name)='$(subst ','\'',$($(name)))')

.PHONY: install uninstall dist

# The code of libdestrier.so, with a SONAME. That file has none, so that it works wherever it is
# copied. Linking from the static library needs no Cargo, which `sudo` seldom finds.
$(SHARED).$(VERSION): $(STATIC)
	$(CC) -shared $(LDFLAGS) -Wl,-soname,$(SONAME),-z,defs,-z,relro,-z,now,--as-needed,--gc-sections \
	    -Wl,--whole-archive $< -Wl,--no-whole-archive $(SYSTEM_LIBS) -o $@

install: $(STATIC) $(INSTALLED_SHARED) $(COMMAND) ## Install the libraries, the headers and the command; takes PREFIX and DESTDIR
	@$(INSTALL_WITH) packaging/install.sh install

uninstall: ## Remove what `make install` installed
	@$(INSTALL_WITH) packaging/install.sh uninstall

dist: $(VENV)/ready ## Make archives and wheels for Linux, Windows and macOS, in dist/
	$(VENV)/bin/python packaging/dist.py $(VERSION) $(ONLY)
