# What differs between systems, and the rules for the libraries. Included by the Makefile.
#
# To cross-compile, set RUST_TARGET and CC. CMakeLists.txt makes the same files without make.

MACHINE := $(or $(RUST_TARGET),$(shell $(CC) -dumpmachine))
ARCH := $(firstword $(subst -, ,$(MACHINE)))
SYSTEM := $(if $(findstring mingw,$(MACHINE))$(findstring windows,$(MACHINE)),windows,$(if \
    $(findstring apple,$(MACHINE)),macos,elf))

OUT := build$(addprefix /,$(RUST_TARGET))
STATIC := $(OUT)/libdestrier.a

# On Windows, Rust builds for Microsoft's compiler unless it is told otherwise.
TRIPLE := $(or $(RUST_TARGET),$(if $(filter windows,$(SYSTEM)),$(ARCH)-pc-windows-gnu))
# A target directory of its own: `cargo build --release` makes the same files without LTO.
SHIPPED := $(or $(CARGO_TARGET_DIR),target/shipped)
CARGO_FLAGS := --release --target-dir $(SHIPPED) $(addprefix --target=,$(TRIPLE))
MADE := $(SHIPPED)$(addprefix /,$(TRIPLE))/release
LIBRARY = $(CARGO) rustc $(CARGO_FLAGS) --lib --crate-type

# Copies what Cargo made. A running program may have the old file mapped, so that is not written to.
COPY = mkdir -p $(@D) && rm -f $@ && cp $(or $(1),$(MADE))/$(@F) $@

ifeq ($(SYSTEM),windows)
EXE := .exe
SHARED := $(OUT)/destrier.dll
# The static library holds the import libraries that it needs.
SYSTEM_LIBS :=

$(SHARED): $(RUST_SOURCES)
	$(LIBRARY) cdylib
	$(COPY)
	cp $(MADE)/libdestrier.dll.a $(OUT)

$(STATIC): $(RUST_SOURCES) packaging/forwarders.rs
	$(LIBRARY) staticlib --features forwarders
	$(COPY)

else ifeq ($(SYSTEM),macos)
SHARED := $(OUT)/libdestrier.dylib
SYSTEM_LIBS :=
# Otherwise the C compiler builds for its own version of macOS, and Rust for an older one.
export MACOSX_DEPLOYMENT_TARGET ?= 11.0

$(SHARED): $(RUST_SOURCES)
	$(LIBRARY) cdylib -- -Clink-arg=-Wl,-install_name,@rpath/$(@F)
	$(COPY)

$(STATIC): $(RUST_SOURCES) packaging/forwarders.rs packaging/slim-static-library.sh
	$(LIBRARY) staticlib --features forwarders
	packaging/slim-static-library.sh macos $(MADE)/$(@F) $@ $(ARCH)

else
SHARED := $(OUT)/libdestrier.so
SYSTEM_LIBS := -lpthread -ldl -lm

$(SHARED): $(RUST_SOURCES)
	$(LIBRARY) staticlib,cdylib
	$(COPY)

$(STATIC): $(SHARED) packaging/slim-static-library.sh
	packaging/slim-static-library.sh elf $(MADE)/$(@F) $@ $<
endif
