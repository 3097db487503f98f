set(CMAKE_C_STANDARD 11)
set(CMAKE_C_EXTENSIONS OFF)
add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wstrict-prototypes
                    -Wmissing-prototypes)
# Without errno to set, sqrt is one instruction, and the program starts without loading libm.
add_compile_options(-fno-math-errno)

set(games ${CMAKE_CURRENT_SOURCE_DIR}/games/alternating.c ${CMAKE_CURRENT_SOURCE_DIR}/games/piles.c)

add_library(stonegame ${games})
add_library(stonegame::stonegame ALIAS stonegame)
target_include_directories(stonegame PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
# As a flag, so that it cannot be taken for a parent project's target named m.
target_link_libraries(stonegame PRIVATE -lm)
string(REGEX MATCH "^[0-9]+" major ${STONEGAME_VERSION})
set_target_properties(stonegame PROPERTIES
  VERSION ${STONEGAME_VERSION} SOVERSION ${major} POSITION_INDEPENDENT_CODE ON
  C_VISIBILITY_PRESET default
  # Its users may link it with another compiler.
  INTERPROCEDURAL_OPTIMIZATION OFF INTERPROCEDURAL_OPTIMIZATION_RELEASE OFF)

if(STONEGAME_PROGRAM)
  add_subdirectory(cli)
else()
  add_subdirectory(cli EXCLUDE_FROM_ALL)
endif()
add_executable(stonegame::cli ALIAS stonegame_cli)
set_target_properties(stonegame_cli PROPERTIES EXPORT_NAME cli)
