# `cpack --config build/CPackConfig.cmake -B build` makes the Debian package.
install(FILES README.md LICENSE DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/xqpack")
file(READ LICENSE licence)
file(CONFIGURE OUTPUT copyright @ONLY CONTENT "@licence@
The program xqpack links libgettextpo, so the GNU General Public License, version 3 or later, applies to it as a whole.
docs/licences.md lists every third party's terms.
")
install(FILES "${PROJECT_BINARY_DIR}/copyright" DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/xqpack")
install(DIRECTORY docs DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/xqpack")

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME xqpack)
set(CPACK_PACKAGE_CONTACT "The Xiangqi Pack authors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "builds a SNES cartridge of xiangqi games from folders of plain data")
set(CPACK_PACKAGE_DESCRIPTION "xqpack lays out translations, art and music, and links them with the game's engine.
xqref is the games' rules and computer players, also as a C++ library.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# The programs that xqpack runs, and the emulators that it loads. The libraries that it links are found by the above.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "cc65, libretro-bsnes-mercury-balanced, libretro-bsnes-mercury-performance, ca-certificates, curl, npm, woff2")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "fonts-unifont, libfmt-dev")
include(CPack)
