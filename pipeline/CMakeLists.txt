# One library a folder, from the lowest up. tests/pipeline/base/layers_test.cpp says who may include whom.

xq_library(xq_base base fmt::fmt nlohmann_json::nlohmann_json tsl::robin_map Threads::Threads)
target_link_libraries(xq_base PRIVATE ICU::uc ICU::i18n yaml-cpp PNG::PNG OpenSSL::Crypto PkgConfig::xxHash TBB::tbb)
target_compile_definitions(xq_base PRIVATE XQ_VERSION="${PROJECT_VERSION}")

xq_library(xq_text text xq_base ICU::uc ICU::i18n PkgConfig::HarfBuzz Freetype::Freetype PkgConfig::nuspell
           "${XQ_HYPHEN}")
xq_library(xq_translate translate xq_text pugixml::pugixml "${XQ_GETTEXT_PO}" "${XQ_CSV}" "${XQ_XLSXWRITER}"
           "${XQ_MINIZIP}")
xq_library(xq_drawing drawing xq_base)
xq_library(xq_snes snes xq_text xq_drawing xq_host PkgConfig::LZ4)
xq_library(xq_game game xq_snes xq_reference)
xq_library(xq_player web/player xq_text)

xq_library(xq_report web/report xq_snes)
xq_embed(xq_report web/report/page)

xq_library(xq_project project xq_game xq_translate xq_report xq_player)
file(RELATIVE_PATH template_from_program "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_DATADIR}/xqpack/project")
target_compile_definitions(xq_project PRIVATE XQ_TEMPLATE_FROM_PROGRAM="${template_from_program}")

xq_library(xq_editor web/editor xq_project PkgConfig::httplib)
xq_embed(xq_editor web/editor/page)

xq_library(xq_diff web/diff xq_project)
xq_embed(xq_diff web/diff/page)

add_executable(xqpack)
xq_sources(xqpack cli)
target_link_libraries(xqpack PRIVATE xq_editor xq_diff CLI11::CLI11 mimalloc)
target_compile_definitions(xqpack PRIVATE XQ_VERSION="${PROJECT_VERSION}")
# Parsing a command line needs no speed, and CLI11 is slow to optimise.
target_compile_options(xqpack PRIVATE -O1)
install(TARGETS xqpack)

# The project that `init` copies. It compiles no C++, so the rules library and the libretro host stay behind.
set(project_folders strings fonts art mml engine rom .vscode)
list(TRANSFORM project_folders PREPEND "${PROJECT_SOURCE_DIR}/")
install(DIRECTORY ${project_folders} DESTINATION "${CMAKE_INSTALL_DATADIR}/xqpack/project"
        REGEX "/(engine/reference|rom/host)$" EXCLUDE)
# What `upgrade` merges from, for a project of the first release, which kept no copy of what it was given. It is
# `git archive 32c4b01 .vscode art fonts mml strings | gzip -9n`.
set(first_content project/install/content-1.0.0.tar.gz)
install(FILES ${first_content} DESTINATION "${CMAKE_INSTALL_DATADIR}/xqpack")
install(DIRECTORY project/install/bare DESTINATION "${CMAKE_INSTALL_DATADIR}/xqpack")

# A program that is not installed finds the checkout at the same place.
cmake_path(APPEND CMAKE_RUNTIME_OUTPUT_DIRECTORY "${template_from_program}" OUTPUT_VARIABLE template)
cmake_path(NORMAL_PATH template)
file(MAKE_DIRECTORY "${template}")
file(COPY ${first_content} DESTINATION "${template}/..")
file(CREATE_LINK "${CMAKE_CURRENT_SOURCE_DIR}/project/install/bare" "${template}/../bare" SYMBOLIC)
foreach(folder IN LISTS project_folders)
  cmake_path(GET folder FILENAME name)
  file(CREATE_LINK "${folder}" "${template}/${name}" SYMBOLIC)
endforeach()

# The engine's objects lie beside it. Each is named by what it was made from, so one that is out of date is never used.
add_executable(assemble_ahead)
xq_sources(assemble_ahead cli/assemble_ahead)
target_link_libraries(assemble_ahead PRIVATE xq_project)
add_custom_target(engine_objects ALL COMMAND assemble_ahead "${CMAKE_CURRENT_BINARY_DIR}/cache" VERBATIM)
install(DIRECTORY "${template}/../objects" DESTINATION "${CMAKE_INSTALL_DATADIR}/xqpack" OPTIONAL)
