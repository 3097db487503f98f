# CPack runs this on the files that it is about to pack.

# Debian's policy wants a copyright file, a changelog and a compressed manual.
if(CPACK_GENERATOR STREQUAL "DEB")
  set(share ${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX}/share)
  set(doc ${share}/doc/stonegame)
  file(RENAME ${doc}/LICENSE ${doc}/copyright)
  string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)
  file(WRITE ${doc}/changelog
    "stonegame (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium\n\n"
    "  * Release ${CPACK_PACKAGE_VERSION}. CHANGELOG.md lists the changes.\n\n"
    " -- ${CPACK_PACKAGE_CONTACT}  ${date}\n")
  # A package of the library alone has no manual.
  file(GLOB manuals ${share}/man/man?/stonegame.?)
  execute_process(COMMAND gzip -9n ${doc}/changelog ${manuals} COMMAND_ERROR_IS_FATAL ANY)
endif()

# CMake's own setting for the modes of folders cannot grant what the umask denies.
if(CMAKE_HOST_UNIX)
  execute_process(COMMAND chmod -R u=rwX,go=rX ${CPACK_TEMPORARY_DIRECTORY}
                  COMMAND_ERROR_IS_FATAL ANY)
endif()
