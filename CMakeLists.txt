cmake_minimum_required(VERSION 3.19)

set(header ${CMAKE_CURRENT_SOURCE_DIR}/include/stonegame/stonegame.h)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${header})
file(STRINGS ${header} macros REGEX "^#define STONEGAME_VERSION_")
string(REGEX MATCHALL "[0-9]+" numbers "${macros}")
list(JOIN numbers . STONEGAME_VERSION)

if(NOT CMAKE_SOURCE_DIR STREQUAL CMAKE_CURRENT_SOURCE_DIR)
  # Inside another project: the targets alone. Even a VERSION here could become the parent's.
  project(stonegame LANGUAGES C)
  option(STONEGAME_PROGRAM "Build stonegame::cli even if no target needs it" OFF)
  option(STONEGAME_INSTALL "Install stonegame's targets, so that yours can be exported" ON)
  add_subdirectory(src)
  if(STONEGAME_INSTALL)
    include(src/package/targets.cmake)
  endif()
  return()
endif()

project(stonegame VERSION ${STONEGAME_VERSION} LANGUAGES C
        DESCRIPTION "Exact solver for two stone games")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
elseif(CMAKE_GENERATOR STREQUAL "Ninja Multi-Config" AND Release IN_LIST CMAKE_CONFIGURATION_TYPES
       AND NOT CMAKE_DEFAULT_BUILD_TYPE)
  # Otherwise cmake --build would make Debug, and cmake --install would look for Release.
  set(CMAKE_DEFAULT_BUILD_TYPE Release)
endif()

# This inlines the solvers into the loop that calls them once a game.
if(NOT DEFINED CMAKE_INTERPROCEDURAL_OPTIMIZATION)
  include(CheckIPOSupported)
  check_ipo_supported(RESULT CMAKE_INTERPROCEDURAL_OPTIMIZATION_RELEASE)
endif()

option(STONEGAME_PROGRAM "Build the program, and not only the library" ON)
add_subdirectory(src)
include(src/package/install.cmake)

option(BUILD_TESTING "Build the tests, if cmocka is installed" OFF)
if(BUILD_TESTING AND STONEGAME_PROGRAM)
  enable_testing()
  add_subdirectory(tests)
endif()
