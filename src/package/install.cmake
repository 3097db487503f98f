# What cmake --install and cpack deliver. Nothing installed names its prefix, so all of it can move.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)
set(data ${CMAKE_INSTALL_DATADIR})
set(cmake_dir ${CMAKE_INSTALL_LIBDIR}/cmake/stonegame)

install(TARGETS stonegame_cli)
install(TARGETS stonegame EXPORT stonegame INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY include/stonegame TYPE INCLUDE)
install(FILES README.md LICENSE TYPE DOC)

install(EXPORT stonegame NAMESPACE stonegame:: FILE stonegameConfig.cmake DESTINATION ${cmake_dir})
write_basic_package_version_file(stonegameConfigVersion.cmake
  VERSION ${STONEGAME_VERSION} COMPATIBILITY SameMajorVersion)
install(FILES ${PROJECT_BINARY_DIR}/stonegameConfigVersion.cmake DESTINATION ${cmake_dir})

file(RELATIVE_PATH pc_to_prefix ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_PREFIX})
file(RELATIVE_PATH prefix_to_include ${CMAKE_INSTALL_PREFIX} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(src/package/stonegame.pc.in stonegame.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/stonegame.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

install(FILES src/package/stonegame.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)

set(completions src/package/completions)
install(FILES ${completions}/stonegame.bash RENAME stonegame
        DESTINATION ${data}/bash-completion/completions)
install(FILES ${completions}/stonegame.fish DESTINATION ${data}/fish/vendor_completions.d)
install(FILES ${completions}/_stonegame DESTINATION ${data}/zsh/site-functions)
if(EXISTS /etc/debian_version) # whose zsh looks here under /usr
  install(FILES ${completions}/_stonegame DESTINATION ${data}/zsh/vendor-completions)
endif()

set(CPACK_GENERATOR TGZ)
set(CPACK_PACKAGE_CONTACT "The stonegame authors")
set(CPACK_PACKAGE_VENDOR ${CPACK_PACKAGE_CONTACT})
set(CPACK_PACKAGE_DESCRIPTION "Solves, explains, checks and generates games of alternating and piles.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION math)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_STRIP_FILES ON)
include(CPack)
