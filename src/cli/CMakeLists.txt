add_library(stonegame_input STATIC
  ../input/heading.c ../input/line.c ../input/number.c ../input/quote.c ../input/reader.c ../input/row.c
  ../input/skim.c ../input/slice.c ../input/syntax.c ../input/table.c ../input/text.c ../input/utf8.c ../input/words.c
  ../input/fast/avx2.c ../input/fast/portable.c)
target_include_directories(stonegame_input PUBLIC ..)
target_compile_definitions(stonegame_input PUBLIC _POSIX_C_SOURCE=200809L _FILE_OFFSET_BITS=64)

# The program has its own copy of the solvers, so it never needs the shared library.
add_library(stonegame_commands STATIC ${games}
  checker.c explain_alternating.c explain_piles.c grid.c help.c json.c
  moves.c names.c options.c origin.c output.c solve.c solver.c
  gen/alternating.c gen/gen.c gen/piles.c gen/suite.c)
target_include_directories(stonegame_commands PUBLIC ../../include)
target_compile_definitions(stonegame_commands PRIVATE STONEGAME_VERSION="${STONEGAME_VERSION}")
target_link_libraries(stonegame_commands PUBLIC stonegame_input m)

add_executable(stonegame_cli main.c)
target_link_libraries(stonegame_cli PRIVATE stonegame_commands)
set_target_properties(stonegame_cli PROPERTIES
  OUTPUT_NAME stonegame RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
