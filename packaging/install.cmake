# `cmake --install`, for CMakeLists.txt. It writes the same tree as `make install`.

include(GNUInstallDirs)
set(LIBDIR "${CMAKE_INSTALL_FULL_LIBDIR}")
set(INCLUDEDIR "${CMAKE_INSTALL_FULL_INCLUDEDIR}")

install(FILES include/destrier.h include/destrier.hpp include/destrier_classic.h TYPE INCLUDE)
install(PROGRAMS "${out}/${command}" TYPE BIN)
install(FILES "${out}/${STATIC}" TYPE LIB)
if(WIN32)
  set(SHARED "${CMAKE_INSTALL_FULL_BINDIR}/${shared}")
  install(PROGRAMS "${out}/${shared}" TYPE BIN)
  install(FILES "${out}/${import_library}" TYPE LIB)
else()
  set(SHARED "${LIBDIR}/${shared}")
  install(PROGRAMS "${out}/${shared}" TYPE LIB)
  if(APPLE)
    set(RUN_PATH " -Wl,-rpath,\${libdir}")
  else()
    install(FILES "${out}/${SONAME}" "${out}/libdestrier.so" TYPE LIB)
  endif()
endif()

# `cmake --install --prefix` may still change the prefix, so the paths start from the file itself.
file(RELATIVE_PATH up "${LIBDIR}/pkgconfig" "${CMAKE_INSTALL_PREFIX}")
string(REGEX REPLACE "/$" "" PC_PREFIX "\${pcfiledir}/${up}")
foreach(directory LIBDIR INCLUDEDIR)
  file(RELATIVE_PATH down "${CMAKE_INSTALL_PREFIX}" "${${directory}}")
  set(PC_${directory} "\${prefix}/${down}")
endforeach()
set(POINTER_SIZE ${CMAKE_SIZEOF_VOID_P})

# Not in the top of the build directory, where find_package would take them for an installation.
foreach(file destrier.pc destrier-config.cmake destrier-config-version.cmake)
  configure_file(packaging/${file}.in package/${file} @ONLY)
endforeach()
install(FILES "${out}/package/destrier.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
install(FILES "${out}/package/destrier-config.cmake" "${out}/package/destrier-config-version.cmake"
  DESTINATION "${CMAKE_INSTALL_LIBDIR}/cmake/destrier")
