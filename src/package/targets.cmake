# The targets and their CMake package: all that is installed from inside another project.
include(CMakePackageConfigHelpers)

# GNUInstallDirs would write these into a parent's cache.
if(NOT CMAKE_INSTALL_LIBDIR)
  set(CMAKE_INSTALL_LIBDIR lib)
endif()
if(NOT CMAKE_INSTALL_INCLUDEDIR)
  set(CMAKE_INSTALL_INCLUDEDIR include)
endif()

install(TARGETS stonegame EXPORT stonegame INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY include/stonegame TYPE INCLUDE)
if(STONEGAME_PROGRAM)
  install(TARGETS stonegame_cli EXPORT stonegame)
endif()

set(cmake_dir ${CMAKE_INSTALL_LIBDIR}/cmake/stonegame)
install(EXPORT stonegame NAMESPACE stonegame:: FILE stonegameConfig.cmake DESTINATION ${cmake_dir})
export(EXPORT stonegame NAMESPACE stonegame:: FILE stonegameConfig.cmake)
write_basic_package_version_file(stonegameConfigVersion.cmake
  VERSION ${STONEGAME_VERSION} COMPATIBILITY AnyNewerVersion)
install(FILES ${PROJECT_BINARY_DIR}/stonegameConfigVersion.cmake DESTINATION ${cmake_dir})
