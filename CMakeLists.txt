# Builds what `make` does, but for the Python extension. As a subproject it builds only the libraries,
# destrier::destrier (shared) and destrier::static. packaging/builder and Cargo do the work.
cmake_minimum_required(VERSION 3.16...3.31)

file(STRINGS Cargo.toml VERSION REGEX "^version = " LIMIT_COUNT 1)
string(REGEX MATCH "[0-9.]+" VERSION "${VERSION}")
project(destrier VERSION ${VERSION} LANGUAGES C)

foreach(tool CARGO RUSTC)
  string(TOLOWER ${tool} name)
  find_program(DESTRIER_${tool} ${name} PATHS "$ENV{HOME}/.cargo/bin" "$ENV{USERPROFILE}/.cargo/bin")
  if(NOT DESTRIER_${tool})
    message(FATAL_ERROR "Building destrier needs Rust, and ${name} was not found. "
      "Install Rust with rustup, or use a prebuilt archive through find_package(destrier).")
  endif()
endforeach()

# The builder asks the C compiler which system it is for. These cases are CMake's to answer.
set(DESTRIER_RUST_TARGET "$ENV{RUST_TARGET}" CACHE STRING
  "Rust's name for the system to build for; if empty, that of the C compiler")
set(target "${DESTRIER_RUST_TARGET}")
if(target OR MINGW)
elseif(WIN32)
  string(REGEX REPLACE "^x64$" x86_64 target "${CMAKE_C_COMPILER_ARCHITECTURE_ID}")
  string(REGEX REPLACE "^X86$" i686 target "${target}")
  string(REPLACE ARM64 aarch64 target "${target}-pc-windows-msvc")
elseif(APPLE AND CMAKE_OSX_ARCHITECTURES MATCHES ";")
  message(FATAL_ERROR "destrier builds for one of CMAKE_OSX_ARCHITECTURES at a time.")
elseif(APPLE AND CMAKE_OSX_ARCHITECTURES)
  string(REPLACE arm64 aarch64 target "${CMAKE_OSX_ARCHITECTURES}-apple-darwin")
elseif(CMAKE_CROSSCOMPILING AND NOT APPLE)
  message(FATAL_ERROR "To cross-compile destrier, set DESTRIER_RUST_TARGET.")
endif()

get_filename_component(out "${PROJECT_BINARY_DIR}" REALPATH)
set(cargo_directory "${out}/cargo")
if(DEFINED ENV{CARGO_TARGET_DIR})
  get_filename_component(cargo_directory "$ENV{CARGO_TARGET_DIR}" ABSOLUTE)
endif()
set(settings "CARGO=${DESTRIER_CARGO}" "CARGO_TARGET_DIR=${cargo_directory}" PROFILE=release
  "RUST_TARGET=${target}")
if(APPLE)
  list(APPEND settings "MACOSX_DEPLOYMENT_TARGET=${CMAKE_OSX_DEPLOYMENT_TARGET}")
elseif(MINGW OR NOT WIN32)
  list(APPEND settings "CC=${CMAKE_C_COMPILER}")
endif()
set(builder "${CMAKE_COMMAND}" -E chdir "${PROJECT_SOURCE_DIR}"
  "${CMAKE_COMMAND}" -E env ${settings} "${out}/builder.exe")

file(GLOB_RECURSE builder_sources packaging/builder/*)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${builder_sources})
execute_process(COMMAND "${DESTRIER_RUSTC}" --edition=2024 packaging/builder/src/main.rs
  -o "${out}/builder.exe" WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")
execute_process(COMMAND ${builder} describe "${out}")
include("${out}/package/targets.cmake")

get_target_property(shared destrier::destrier IMPORTED_LOCATION)
get_target_property(static destrier::static IMPORTED_LOCATION)
get_property(import_library TARGET destrier::destrier PROPERTY IMPORTED_IMPLIB)
file(GLOB_RECURSE rust_sources CONFIGURE_DEPENDS src/*)
list(APPEND rust_sources ${builder_sources} build.rs packaging/forwarders.rs Cargo.toml Cargo.lock)
add_custom_command(OUTPUT "${shared}" "${static}" ${import_library}
  COMMAND ${builder} libraries "${out}" DEPENDS ${rust_sources} USES_TERMINAL VERBATIM)
add_custom_target(destrier_libraries ALL DEPENDS "${shared}" "${static}")
foreach(library destrier::destrier destrier::static)
  set_property(TARGET ${library} PROPERTY IMPORTED_GLOBAL TRUE)
  add_dependencies(${library} destrier_libraries)
endforeach()

if(NOT CMAKE_SOURCE_DIR STREQUAL PROJECT_SOURCE_DIR)
  return()
endif()

file(GLOB_RECURSE command_sources CONFIGURE_DEPENDS cli/*)
set(command "${out}/destrier${CMAKE_EXECUTABLE_SUFFIX}")
add_custom_command(OUTPUT "${command}" COMMAND ${builder} command "${out}"
  DEPENDS ${rust_sources} ${command_sources} USES_TERMINAL VERBATIM)
add_custom_target(destrier_command ALL DEPENDS "${command}")
# Cargo gives the library's files the same names in both builds, so they must not overlap.
add_dependencies(destrier_command destrier_libraries)

file(GLOB examples CONFIGURE_DEPENDS c_examples/*.c)
foreach(source IN LISTS examples)
  get_filename_component(name "${source}" NAME_WE)
  add_executable(${name} "${source}")
  # The expression keeps Visual Studio from adding a folder for each configuration.
  set_target_properties(${name} PROPERTIES C_STANDARD 99 RUNTIME_OUTPUT_DIRECTORY "$<1:${out}>")
  target_link_libraries(${name} PRIVATE destrier::static)
  if(MSVC)
    target_compile_options(${name} PRIVATE /utf-8)
    target_compile_definitions(${name} PRIVATE _CRT_SECURE_NO_WARNINGS _CRT_NONSTDC_NO_WARNINGS)
  endif()
endforeach()

# `cmake --install --prefix` may still change the prefix, so the directories are settled only then.
include(GNUInstallDirs)
foreach(name BINDIR LIBDIR INCLUDEDIR)
  install(CODE "get_filename_component(directory [[${CMAKE_INSTALL_${name}}]] ABSOLUTE
    BASE_DIR \"\${CMAKE_INSTALL_PREFIX}/\")\nset(ENV{${name}} \"\${directory}\")")
endforeach()
install(CODE "set(builder [[${builder};install;${out}]])")
install(CODE [[
  get_filename_component(prefix "${CMAKE_INSTALL_PREFIX}/" ABSOLUTE)
  set(ENV{PREFIX} "${prefix}")
  execute_process(COMMAND ${builder} OUTPUT_VARIABLE log RESULT_VARIABLE failed)
  if(failed)
    message(FATAL_ERROR "destrier was not installed.")
  endif()
  message("${log}")
  string(REGEX REPLACE "install ([^\n]*)\n" "\\1;" CMAKE_INSTALL_MANIFEST_FILES "${log}")]])
