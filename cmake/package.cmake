# `cpack --config build/CPackConfig.cmake -B build` makes the Debian package.
install(FILES README.md CHANGELOG.md LICENSE DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/xqpack")
file(READ LICENSE licence)
file(CONFIGURE OUTPUT copyright @ONLY CONTENT "@licence@
The program xqpack links libgettextpo, so the GNU General Public License, version 3 or later, applies to it as a whole.
Portions of this software are copyright The FreeType Project (www.freetype.org). All rights reserved.
docs/licences.md lists every third party's terms. The libraries' notices are in notices/, and the fonts' in
fonts/licences/.
")
install(FILES "${PROJECT_BINARY_DIR}/copyright" DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/xqpack")
install(DIRECTORY docs DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/xqpack")
install(DIRECTORY fonts/licences DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/xqpack/fonts")

# A library's headers are compiled into the programs, so its notice goes with them even if it is linked as a shared one.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS cmake/setup.sh)
file(READ cmake/setup.sh setup)
string(REGEX MATCH "build_packages=[^)]*" build_packages "${setup}")
string(REGEX MATCHALL "[a-z0-9.+-]+-dev" libraries "${build_packages}")
foreach(library IN LISTS libraries)
  # Other systems keep no such file. On Debian it may be a link.
  file(REAL_PATH "/usr/share/doc/${library}/copyright" notice)
  install(FILES "${notice}" DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/xqpack/notices" RENAME "${library}" OPTIONAL)
endforeach()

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
    "cc65, libretro-bsnes-mercury-balanced, libretro-bsnes-mercury-performance, ca-certificates, curl, npm, woff2, \
fontconfig")
string(REGEX MATCHALL " hyphen-[a-z-]+" patterns "${setup}")
list(JOIN patterns "," patterns)
string(STRIP "${patterns}" CPACK_DEBIAN_PACKAGE_RECOMMENDS)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "git, fonts-unifont, fonts-noto-core, hunspell-dictionary, libfmt-dev, libicu-dev")
include(CPack)
