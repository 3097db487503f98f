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
