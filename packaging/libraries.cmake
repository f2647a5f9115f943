# The two libraries, for CMakeLists.txt. packaging/platform.mk has the same rules for make.

find_program(DESTRIER_CARGO cargo PATHS "$ENV{HOME}/.cargo/bin" "$ENV{USERPROFILE}/.cargo/bin")
if(NOT DESTRIER_CARGO)
  message(FATAL_ERROR "Building destrier needs Rust, and cargo was not found. "
    "Install Rust with rustup, or use a prebuilt archive through find_package(destrier).")
endif()

set(DESTRIER_RUST_TARGET "$ENV{RUST_TARGET}" CACHE STRING
  "Rust's name for the system to build for; if empty, that of the C compiler")
set(triple "${DESTRIER_RUST_TARGET}")
if(NOT triple)
  if(WIN32)
    # Rust must build for the same compiler and processor as C does, whatever its own default.
    if("${CMAKE_C_COMPILER_ARCHITECTURE_ID}" MATCHES "ARM64|aarch64")
      set(triple aarch64-pc-windows)
    elseif(CMAKE_SIZEOF_VOID_P EQUAL 4)
      set(triple i686-pc-windows)
    else()
      set(triple x86_64-pc-windows)
    endif()
    if(MINGW)
      string(APPEND triple -gnu)
    else()
      string(APPEND triple -msvc)
    endif()
  elseif(APPLE)
    set(triple "${CMAKE_SYSTEM_PROCESSOR}")
    if(CMAKE_OSX_ARCHITECTURES MATCHES ";")
      message(FATAL_ERROR "destrier builds for one of CMAKE_OSX_ARCHITECTURES at a time.")
    elseif(CMAKE_OSX_ARCHITECTURES)
      set(triple "${CMAKE_OSX_ARCHITECTURES}")
    endif()
    string(REPLACE arm64 aarch64 triple "${triple}-apple-darwin")
  elseif(CMAKE_CROSSCOMPILING)
    message(FATAL_ERROR "To cross-compile destrier, set DESTRIER_RUST_TARGET.")
  endif()
endif()

set(out "${PROJECT_BINARY_DIR}")
set(made "${out}/cargo")
if(DEFINED ENV{CARGO_TARGET_DIR})
  get_filename_component(made "$ENV{CARGO_TARGET_DIR}" ABSOLUTE)
endif()
set(cargo_flags --release --manifest-path "${PROJECT_SOURCE_DIR}/Cargo.toml" --target-dir "${made}")
if(triple)
  list(APPEND cargo_flags --target ${triple})
  string(APPEND made "/${triple}")
endif()
string(APPEND made /release)

# Cargo would look for a job server that make does not give it.
set(cargo "${CMAKE_COMMAND}" -E env --unset=MAKEFLAGS --unset=MFLAGS)
if(MINGW)
  list(APPEND cargo "CC_${triple}=${CMAKE_C_COMPILER}")
elseif(APPLE)
  # Otherwise the C compiler builds for its own version of macOS, and Rust for an older one.
  set(oldest_macos 11.0)
  if(CMAKE_OSX_DEPLOYMENT_TARGET)
    set(oldest_macos ${CMAKE_OSX_DEPLOYMENT_TARGET})
  endif()
  list(APPEND cargo MACOSX_DEPLOYMENT_TARGET=${oldest_macos})
endif()
list(APPEND cargo "${DESTRIER_CARGO}")

set(library ${cargo} rustc ${cargo_flags} --lib --crate-type)
set(copy "${CMAKE_COMMAND}" -E copy)
set(slim sh "${PROJECT_SOURCE_DIR}/packaging/slim-static-library.sh")
set(STATIC libdestrier.a)
set(SONAME "")
set(SYSTEM_LIBS "")
set(import_library "")
if(WIN32)
  set(shared destrier.dll)
  set(import_library libdestrier.dll.a)
  if(NOT MINGW)
    set(STATIC destrier.lib)
    set(import_library destrier.dll.lib)
    set(SYSTEM_LIBS "ntdll userenv ws2_32 dbghelp")
  endif()
  set(commands
    COMMAND ${library} cdylib
    COMMAND ${copy} "${made}/${shared}" "${made}/${import_library}" "${out}"
    COMMAND ${library} staticlib --features forwarders
    COMMAND ${copy} "${made}/${STATIC}" "${out}"
    BYPRODUCTS "${out}/${import_library}")
elseif(APPLE)
  set(shared libdestrier.dylib)
  set(SONAME @rpath/${shared})
  string(REGEX MATCH "^[^-]+" architecture "${triple}")
  set(commands
    COMMAND ${library} cdylib -- -Clink-arg=-Wl,-install_name,${SONAME}
    COMMAND ${copy} "${made}/${shared}" "${out}"
    COMMAND ${library} staticlib --features forwarders
    COMMAND ${slim} macos "${made}/${STATIC}" "${out}/${STATIC}" ${architecture})
else()
  set(shared libdestrier.so.${VERSION})
  set(SONAME libdestrier.so.0)
  set(SYSTEM_LIBS "-lpthread -ldl -lm")
  set(commands
    COMMAND ${library} staticlib,cdylib -- -Clink-arg=-Wl,-soname,${SONAME}
    COMMAND ${copy} "${made}/libdestrier.so" "${out}/${shared}"
    COMMAND "${CMAKE_COMMAND}" -E create_symlink ${shared} "${out}/${SONAME}"
    COMMAND "${CMAKE_COMMAND}" -E create_symlink ${SONAME} "${out}/libdestrier.so"
    COMMAND ${slim} elf "${made}/${STATIC}" "${out}/${STATIC}" "${out}/${shared}")
endif()

file(GLOB_RECURSE rust_sources CONFIGURE_DEPENDS src/*)
list(APPEND rust_sources build.rs packaging/forwarders.rs Cargo.toml Cargo.lock)
add_custom_command(OUTPUT "${out}/${shared}" "${out}/${STATIC}" ${commands}
  DEPENDS ${rust_sources} USES_TERMINAL VERBATIM)
add_custom_target(destrier_libraries ALL DEPENDS "${out}/${shared}" "${out}/${STATIC}")

add_library(destrier::destrier SHARED IMPORTED GLOBAL)
set_target_properties(destrier::destrier PROPERTIES
  IMPORTED_LOCATION "${out}/${shared}"
  IMPORTED_SONAME "${SONAME}")
if(WIN32)
  set_property(TARGET destrier::destrier PROPERTY IMPORTED_IMPLIB "${out}/${import_library}")
endif()

separate_arguments(system_libraries UNIX_COMMAND "${SYSTEM_LIBS}")
add_library(destrier::static STATIC IMPORTED GLOBAL)
set_target_properties(destrier::static PROPERTIES
  IMPORTED_LOCATION "${out}/${STATIC}"
  INTERFACE_LINK_LIBRARIES "${system_libraries}")

foreach(target destrier::destrier destrier::static)
  set_property(TARGET ${target} PROPERTY INTERFACE_INCLUDE_DIRECTORIES "${PROJECT_SOURCE_DIR}/include")
  add_dependencies(${target} destrier_libraries)
endforeach()
