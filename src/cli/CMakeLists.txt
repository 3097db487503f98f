# The program, and the reader as a library of its own for the tests.
file(GLOB_RECURSE reader CONFIGURE_DEPENDS ../input/*.c)
add_library(stonegame_input STATIC ${reader})
target_include_directories(stonegame_input PUBLIC .. ../../include)
target_compile_definitions(stonegame_input PUBLIC _POSIX_C_SOURCE=200809L _FILE_OFFSET_BITS=64
                                                  STONEGAME_VERSION="${STONEGAME_VERSION}")

# It has its own copy of the solvers, so it never needs the shared library.
file(GLOB_RECURSE commands CONFIGURE_DEPENDS *.c)
add_executable(stonegame_cli ${commands} ${games} ${PROJECT_SOURCE_DIR}/src/system/system.c)
target_link_libraries(stonegame_cli PRIVATE stonegame_input m)
set_target_properties(stonegame_cli PROPERTIES
  OUTPUT_NAME stonegame RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
