find_library(CMOCKA_LIBRARY cmocka)
find_path(CMOCKA_INCLUDE_DIR cmocka.h)
if(NOT CMOCKA_LIBRARY OR NOT CMOCKA_INCLUDE_DIR)
  message(STATUS "cmocka is missing, so no tests are built; tests/run installs it")
  return()
endif()

# stonegame_test(FOLDER NAME LIBRARY...) builds FOLDER/NAME.c as the test FOLDER_NAME.
function(stonegame_test folder name)
  add_executable(${folder}_${name} ${folder}/${name}.c)
  target_include_directories(${folder}_${name} PRIVATE . ${CMOCKA_INCLUDE_DIR})
  target_link_libraries(${folder}_${name} PRIVATE ${ARGN} ${CMOCKA_LIBRARY})
  add_test(NAME ${folder}_${name} COMMAND ${folder}_${name})
  set_tests_properties(${folder}_${name} PROPERTIES TIMEOUT 300)
endfunction()

foreach(name alternating piles)
  stonegame_test(unit ${name} stonegame)
endforeach()

add_library(transcript STATIC support/transcript.c)
target_link_libraries(transcript PUBLIC stonegame_input)
foreach(name text number line heading table layout spelling fast)
  stonegame_test(unit ${name} transcript)
endforeach()

option(STONEGAME_FUZZ "Build the libFuzzer target; needs clang" OFF)
if(STONEGAME_FUZZ)
  add_executable(fuzz_reader fuzz/reader.c)
  target_include_directories(fuzz_reader PRIVATE .)
  target_link_libraries(fuzz_reader PRIVATE transcript -fsanitize=fuzzer)
endif()

# The program again, on a system that interrupts and shortens its calls.
add_executable(stonegame-flaky support/flaky.c ../src/cli/main.c)
target_link_libraries(stonegame-flaky PRIVATE stonegame_commands)
target_link_options(stonegame-flaky PRIVATE -Wl,--wrap=read,--wrap=write,--wrap=realloc)

add_library(shell STATIC support/shell.c)
target_include_directories(shell PRIVATE . ${CMOCKA_INCLUDE_DIR})
target_compile_definitions(shell PRIVATE
  SOURCE_DIR="${PROJECT_SOURCE_DIR}" BUILD_DIR="${PROJECT_BINARY_DIR}")
foreach(name solve analysis checks gen catches usage docs io large)
  stonegame_test(cli ${name} shell m)
endforeach()
