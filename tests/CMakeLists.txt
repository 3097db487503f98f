find_library(CMOCKA_LIBRARY cmocka)
find_path(CMOCKA_INCLUDE_DIR cmocka.h)
if(NOT CMOCKA_LIBRARY OR NOT CMOCKA_INCLUDE_DIR)
  message(STATUS "cmocka is missing, so no tests are built; tests/run installs it")
  return()
endif()

set(CMAKE_INTERPROCEDURAL_OPTIMIZATION_RELEASE OFF)

# stonegame_test(FOLDER NAME LIBRARY...) builds FOLDER/NAME.c as the test FOLDER_NAME.
function(stonegame_test folder name)
  add_executable(${folder}_${name} ${folder}/${name}.c)
  target_include_directories(${folder}_${name} PRIVATE . ${CMOCKA_INCLUDE_DIR})
  target_link_libraries(${folder}_${name} PRIVATE ${ARGN} ${CMOCKA_LIBRARY})
  # A test function is static, so one that main does not register fails the build.
  target_compile_options(${folder}_${name} PRIVATE -Werror=unused-function)
  add_test(NAME ${folder}_${name} COMMAND ${folder}_${name})
  set_tests_properties(${folder}_${name} PROPERTIES TIMEOUT 300)
endfunction()

# Every file in unit and cli is a test, so that none can be forgotten.
function(list_tests variable folder)
  file(GLOB files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/${folder} ${folder}/*.c)
  list(TRANSFORM files REPLACE "[.]c$" "")
  set(${variable} ${files} PARENT_SCOPE)
endfunction()

set(solver_tests alternating piles)
foreach(name ${solver_tests})
  stonegame_test(unit ${name} stonegame)
endforeach()

# With link-time optimisation, each test would compile the reader again. So they share a copy that
# has none, and only the program itself is built as its users build it.
file(GLOB_RECURSE reader CONFIGURE_DEPENDS ../src/input/*.c ../src/text/*.c)
add_library(reader STATIC ${reader})
target_link_libraries(reader PUBLIC stonegame_flags stonegame)
target_compile_options(reader PRIVATE -O1)

# The reader calls back into it, so it is linked even where a test uses nothing of it.
add_library(transcript OBJECT support/transcript.c)
target_link_libraries(transcript PUBLIC reader)
list_tests(reader_tests unit)
list(REMOVE_ITEM reader_tests ${solver_tests})
foreach(name ${reader_tests})
  stonegame_test(unit ${name} transcript)
endforeach()

option(STONEGAME_FUZZ "Build the libFuzzer target; needs clang" OFF)
if(STONEGAME_FUZZ)
  add_executable(fuzz_reader fuzz/reader.c)
  target_include_directories(fuzz_reader PRIVATE .)
  target_link_libraries(fuzz_reader PRIVATE transcript -fsanitize=fuzzer)
endif()

# The program is built twice more: on a bad system, and with spies for solvers. Each variant
# compiles only the files that differ.
file(GLOB_RECURSE commands CONFIGURE_DEPENDS ../src/cli/*.c ../src/output/*.c)
list(FILTER commands EXCLUDE REGEX "/(solve|memory)[.]c$")
add_library(commands OBJECT ${commands})
target_link_libraries(commands PUBLIC reader)
target_compile_options(commands PRIVATE -O1)
foreach(name flaky spy)
  add_executable(stonegame-${name} support/${name}.c ../src/cli/solve.c ../src/output/memory.c
                                   ../src/system/posix.c)
  target_link_libraries(stonegame-${name} PRIVATE commands m)
  target_compile_options(stonegame-${name} PRIVATE -O1)
endforeach()
target_compile_options(stonegame-flaky PRIVATE -include ${CMAKE_CURRENT_SOURCE_DIR}/support/flaky.h)
target_compile_definitions(stonegame-spy PRIVATE
  stonegame_alternating_loop=spy_loop stonegame_alternating_sqrt=spy_sqrt
  stonegame_piles_scan=spy_scan stonegame_piles_winner=spy_stream)

add_library(shell STATIC support/shell.c)
target_include_directories(shell PRIVATE . ${CMOCKA_INCLUDE_DIR})
target_compile_definitions(shell PRIVATE
  SOURCE_DIR="${PROJECT_SOURCE_DIR}" PROGRAM_DIR="$<TARGET_FILE_DIR:stonegame_cli>"
  VARIANT_DIR="$<TARGET_FILE_DIR:stonegame-flaky>")
list_tests(cli_tests cli)
foreach(name ${cli_tests})
  stonegame_test(cli ${name} shell m)
endforeach()
