# What cmake --install and cpack deliver. Nothing installed names its prefix, so all of it can move.
include(GNUInstallDirs)
set(data ${CMAKE_INSTALL_DATADIR})

include(src/package/targets.cmake)
install(FILES README.md LICENSE src/package/CHANGELOG.md TYPE DOC)

file(RELATIVE_PATH pc_to_prefix ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_PREFIX})
file(RELATIVE_PATH prefix_to_lib ${CMAKE_INSTALL_PREFIX} ${CMAKE_INSTALL_FULL_LIBDIR})
file(RELATIVE_PATH prefix_to_include ${CMAKE_INSTALL_PREFIX} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(src/package/stonegame.pc.in stonegame.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/stonegame.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

if(STONEGAME_PROGRAM)
  install(FILES src/package/stonegame.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
  install(FILES src/package/stonegame.5 DESTINATION ${CMAKE_INSTALL_MANDIR}/man5)

  set(completions src/package/completions)
  install(FILES ${completions}/stonegame.bash RENAME stonegame
          DESTINATION ${data}/bash-completion/completions)
  install(FILES ${completions}/stonegame.fish DESTINATION ${data}/fish/vendor_completions.d)
  install(FILES ${completions}/_stonegame DESTINATION ${data}/zsh/site-functions)
  if(UNIX AND EXISTS /etc/debian_version) # whose zsh looks here under /usr
    install(FILES ${completions}/_stonegame DESTINATION ${data}/zsh/vendor-completions)
  endif()
endif()

set(CPACK_GENERATOR TGZ)
if(WIN32)
  set(CPACK_GENERATOR ZIP)
endif()
set(CPACK_PACKAGE_VENDOR "The stonegame authors")
# Debian demands an address, and the project has none.
set(CPACK_PACKAGE_CONTACT "${CPACK_PACKAGE_VENDOR} <noreply@stonegame.invalid>"
    CACHE STRING "The packages' maintainer")
set(CPACK_PACKAGE_DESCRIPTION "Solves, explains, checks and generates games of alternating and piles.")
set(CPACK_STRIP_FILES ON)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/pack.cmake)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION math)
# A static library alone links to nothing, and CPack fails if it finds no file to ask.
if(STONEGAME_PROGRAM OR BUILD_SHARED_LIBS)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
endif()
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
if(BUILD_SHARED_LIBS)
  set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
  set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY >=)
  set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${PROJECT_BINARY_DIR}/triggers)
  file(WRITE ${CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA} "activate-noawait ldconfig\n")
endif()
include(CPack)
