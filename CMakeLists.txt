cmake_minimum_required(VERSION 3.16)
set(STONEGAME_VERSION 1.0.0)

if(NOT CMAKE_SOURCE_DIR STREQUAL CMAKE_CURRENT_SOURCE_DIR)
  # Inside another project: the targets alone. Even a VERSION here could become the parent's.
  project(stonegame LANGUAGES C)
  add_subdirectory(src)
  return()
endif()

project(stonegame VERSION ${STONEGAME_VERSION} LANGUAGES C
        DESCRIPTION "Exact solver for two stone games")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

# This inlines the solvers into the loop that calls them once a game.
if(NOT DEFINED CMAKE_INTERPROCEDURAL_OPTIMIZATION)
  include(CheckIPOSupported)
  check_ipo_supported(RESULT CMAKE_INTERPROCEDURAL_OPTIMIZATION_RELEASE)
endif()

add_subdirectory(src)
include(src/package/install.cmake)

option(BUILD_TESTING "Build the tests, if cmocka is installed" ON)
if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()
