cmake_minimum_required(VERSION 3.16)
project(stonegame VERSION 1.0.0 LANGUAGES C
        DESCRIPTION "Exact solver for two stone games")

# What follows shapes the whole build, which is the parent's business when there is one.
if(CMAKE_SOURCE_DIR STREQUAL PROJECT_SOURCE_DIR)
  set(STONEGAME_TOP_LEVEL ON)
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
  endif()
  # The solvers are inlined into the loop that calls them once a game.
  include(CheckIPOSupported)
  if(NOT DEFINED CMAKE_INTERPROCEDURAL_OPTIMIZATION)
    check_ipo_supported(RESULT CMAKE_INTERPROCEDURAL_OPTIMIZATION_RELEASE)
  endif()
  option(BUILD_TESTING "Build the tests, if cmocka is installed" ON)
endif()

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
add_compile_definitions(_POSIX_C_SOURCE=200809L _FILE_OFFSET_BITS=64)

add_subdirectory(src)

if(STONEGAME_TOP_LEVEL AND BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()
