# The program, and the reader as a library of its own for the tests. With a copy of the solvers, it
# never needs the shared library, and the warnings below cover those too.
add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wstrict-prototypes
                    -Wmissing-prototypes)
# Without errno to set, sqrt is one instruction, and the program starts without loading libm.
add_compile_options(-fno-math-errno)

file(GLOB reader CONFIGURE_DEPENDS ../input/*/*.c ../input/reader.c ../text/*.c)
add_library(stonegame_input STATIC ${reader} ${games})
target_include_directories(stonegame_input PUBLIC .. ../../include)
target_compile_definitions(stonegame_input PUBLIC _POSIX_C_SOURCE=200809L _FILE_OFFSET_BITS=64
                                                  STONEGAME_VERSION="${STONEGAME_VERSION}")
# Without SSE, GCC warns of how vectors are passed, though only static functions pass them.
target_compile_options(stonegame_input PUBLIC $<$<C_COMPILER_ID:GNU>:-Wno-psabi>)

file(GLOB_RECURSE commands CONFIGURE_DEPENDS *.c ../output/*.c)
if(WIN32)
  set(system ../system/windows.c)
else()
  set(system ../system/posix.c)
endif()
add_executable(stonegame_cli ${commands} ${system})
target_link_libraries(stonegame_cli PRIVATE stonegame_input -lm)
set_target_properties(stonegame_cli PROPERTIES
  OUTPUT_NAME stonegame RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

if(MINGW)
  target_compile_definitions(stonegame_input PUBLIC __USE_MINGW_ANSI_STDIO=1)
  target_link_options(stonegame_cli PRIVATE -static)
  target_link_libraries(stonegame_cli PRIVATE -lshlwapi)
endif()
if(MINGW AND CMAKE_C_COMPILER_ID STREQUAL "GNU")
  # GCC checks formats against Microsoft's printf, not the C99 one that is chosen above.
  target_compile_options(stonegame_input PUBLIC -Wno-format)
endif()

# The parts of the new reader are compiled, but not yet linked.
file(GLOB next CONFIGURE_DEPENDS ../input/*.c)
list(FILTER next EXCLUDE REGEX "/reader[.]c$")
add_library(stonegame_next OBJECT ${next})
target_link_libraries(stonegame_next PRIVATE stonegame_input)
