set(CMAKE_C_STANDARD 11)
set(CMAKE_C_EXTENSIONS OFF)
add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wstrict-prototypes
                    -Wmissing-prototypes)
# Without errno to set, sqrt is one instruction, and the program starts without loading libm.
add_compile_options(-fno-math-errno)

set(games games/alternating.c games/piles.c)

add_library(stonegame ${games})
add_library(stonegame::stonegame ALIAS stonegame)
target_include_directories(stonegame PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
target_link_libraries(stonegame PRIVATE m)
string(REGEX MATCH "^[0-9]+" major ${STONEGAME_VERSION})
set_target_properties(stonegame PROPERTIES
  VERSION ${STONEGAME_VERSION} SOVERSION ${major} POSITION_INDEPENDENT_CODE ON
  C_VISIBILITY_PRESET default
  # Its users may link it with another compiler.
  INTERPROCEDURAL_OPTIMIZATION OFF INTERPROCEDURAL_OPTIMIZATION_RELEASE OFF)

add_library(stonegame_input STATIC
  input/heading.c input/line.c input/number.c input/quote.c input/reader.c input/row.c
  input/skim.c input/slice.c input/syntax.c input/table.c input/text.c input/utf8.c input/words.c
  input/fast/avx2.c input/fast/portable.c)
target_include_directories(stonegame_input PUBLIC .)
target_compile_definitions(stonegame_input PUBLIC _POSIX_C_SOURCE=200809L _FILE_OFFSET_BITS=64)

# The program has its own copy of the solvers, so it never needs the shared library.
add_library(stonegame_commands STATIC ${games}
  cli/checker.c cli/explain_alternating.c cli/explain_piles.c cli/grid.c cli/help.c cli/json.c
  cli/moves.c cli/names.c cli/options.c cli/origin.c cli/output.c cli/solve.c cli/solver.c
  cli/gen/alternating.c cli/gen/gen.c cli/gen/piles.c cli/gen/suite.c)
target_include_directories(stonegame_commands PUBLIC ../include)
target_compile_definitions(stonegame_commands PRIVATE STONEGAME_VERSION="${STONEGAME_VERSION}")
target_link_libraries(stonegame_commands PUBLIC stonegame_input m)

add_executable(stonegame_cli cli/main.c)
target_link_libraries(stonegame_cli PRIVATE stonegame_commands)
set_target_properties(stonegame_cli PROPERTIES
  OUTPUT_NAME stonegame RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
