set(CMAKE_C_STANDARD 11)
set(CMAKE_C_EXTENSIONS OFF)

set(games ${CMAKE_CURRENT_SOURCE_DIR}/games/alternating.c ${CMAKE_CURRENT_SOURCE_DIR}/games/piles.c)

# The library is plain C11, and has no flags of any one compiler.
add_library(stonegame ${games})
add_library(stonegame::stonegame ALIAS stonegame)
target_include_directories(stonegame PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
if(UNIX)
  # It is given as a flag, so that it cannot be taken for a parent project's target named m.
  target_link_libraries(stonegame PRIVATE -lm)
endif()
# Every release has the same functions and types, so programs need no new link.
set_target_properties(stonegame PROPERTIES
  VERSION ${STONEGAME_VERSION} SOVERSION 1 POSITION_INDEPENDENT_CODE ON
  C_VISIBILITY_PRESET default WINDOWS_EXPORT_ALL_SYMBOLS ON
  # Its users may link it with another compiler.
  INTERPROCEDURAL_OPTIMIZATION OFF INTERPROCEDURAL_OPTIMIZATION_RELEASE OFF)

# The program needs vector types, builtins and getopt_long. Clang in MSVC's mode lacks the last.
if(MSVC OR NOT CMAKE_C_COMPILER_ID MATCHES "GNU|Clang|IntelLLVM"
   OR CMAKE_C_SIMULATE_ID STREQUAL "MSVC")
  if(STONEGAME_PROGRAM)
    message(FATAL_ERROR
      "The stonegame program needs GCC or Clang (on Windows, from MinGW-w64), and the compiler is "
      "${CMAKE_C_COMPILER_ID}. Choose one with -DCMAKE_C_COMPILER, or build the library alone with "
      "-DSTONEGAME_PROGRAM=OFF.")
  endif()
  return()
endif()

if(STONEGAME_PROGRAM)
  add_subdirectory(cli)
else()
  add_subdirectory(cli EXCLUDE_FROM_ALL)
endif()
add_executable(stonegame::cli ALIAS stonegame_cli)
set_target_properties(stonegame_cli PROPERTIES EXPORT_NAME cli)
