# What every copy of the program's source is compiled with. The tests have copies of their own.
add_library(stonegame_flags INTERFACE)
target_include_directories(stonegame_flags INTERFACE .. ../../include)
target_compile_definitions(stonegame_flags INTERFACE _POSIX_C_SOURCE=200809L _FILE_OFFSET_BITS=64
                                                     STONEGAME_VERSION="${STONEGAME_VERSION}")
# Without SSE, GCC warns of how vectors are passed, though only static functions pass them.
target_compile_options(stonegame_flags INTERFACE $<$<C_COMPILER_ID:GNU>:-Wno-psabi>)

# With a copy of the solvers, the program never needs the shared library, and the warnings below
# cover those too.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c ../input/*.c ../output/*.c ../text/*.c)
if(WIN32)
  set(system ../system/windows.c)
else()
  set(system ../system/posix.c)
endif()
add_executable(stonegame_cli ${sources} ${games} ${system})
target_link_libraries(stonegame_cli PRIVATE stonegame_flags -lm)
set_target_properties(stonegame_cli PROPERTIES
  OUTPUT_NAME stonegame RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_compile_options(stonegame_cli PRIVATE -Wall -Wextra -Wpedantic -Wconversion -Wshadow
                                             -Wstrict-prototypes -Wmissing-prototypes)
# Without errno to set, sqrt is one instruction, and the program starts without loading libm.
target_compile_options(stonegame_cli PRIVATE -fno-math-errno)

if(MINGW)
  target_compile_definitions(stonegame_flags INTERFACE __USE_MINGW_ANSI_STDIO=1)
  target_link_options(stonegame_cli PRIVATE -static)
  target_link_libraries(stonegame_cli PRIVATE -lshlwapi)
endif()
if(MINGW AND CMAKE_C_COMPILER_ID STREQUAL "GNU")
  # GCC checks formats against Microsoft's printf, not the C99 one that is chosen above.
  target_compile_options(stonegame_flags INTERFACE -Wno-format)
endif()
