add_subdirectory(support)

xq_test(pipeline/base xq_base)
xq_test(pipeline/text xq_project xq_project_support)
xq_test(pipeline/translate xq_translate xq_project_support)
xq_test(pipeline/drawing xq_art_support)
xq_test(pipeline/snes xq_snes)
pkg_check_modules(GameMusicEmu REQUIRED IMPORTED_TARGET libgme)
xq_test(pipeline/snes/music xq_music_support PkgConfig::GameMusicEmu)
xq_test(pipeline/game xq_art_support PNG::PNG)
xq_test(pipeline/project xq_project xq_project_support)
xq_test(pipeline/web xq_editor)
add_test(NAME package COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/pipeline/project/package_test.sh" "${PROJECT_BINARY_DIR}"
                              "${PROJECT_SOURCE_DIR}/out/xiangqi-pack.sfc")

xq_test(engine/conventions xq_base)
xq_test(engine/system xq_snes)
xq_test(engine/text xq_cartridge_support xq_project)
xq_test(engine/screens xq_cartridge_support xq_project_support xq_project)
xq_test(engine/locale xq_cartridge_support xq_project_support xq_project)
xq_test(engine/gfx xq_cartridge_support xq_art_support)
xq_test(engine/sound xq_cartridge_support xq_music_support)
xq_test(engine/games/shell xq_match_support)
xq_test(engine/games/xiangqi xq_cartridge_support xq_xiangqi_support)
xq_test(engine/games/xiangqi/search xq_cartridge_support xq_cartridge_player)
xq_test(engine/games/tabletop xq_cartridge_support xq_reference)
xq_test(engine/games/banqi xq_cartridge_support xq_reference)
xq_test(engine/games/jieqi xq_match_support)
xq_test(engine/games/mahjong xq_cartridge_support xq_reference)
xq_test(engine/scenes/title xq_cartridge_support xq_snes)
xq_test(engine/scenes/story xq_cartridge_support xq_project_support xq_project)
xq_test(engine/scenes/lessons xq_match_support xq_project_support xq_game)

xq_test(engine/reference/xiangqi xq_xiangqi_support ICU::uc)
xq_test(engine/reference/search xq_reference xq_base)
xq_test(engine/reference/tabletop xq_reference)
xq_test(engine/reference/jieqi xq_reference)
add_test(NAME find_package COMMAND "${CMAKE_COMMAND}" "-DBUILD=${PROJECT_BINARY_DIR}" "-DCOMPILER=${CMAKE_CXX_COMPILER}"
         "-DSCRATCH=${CMAKE_CURRENT_BINARY_DIR}/outside"
         -P "${CMAKE_CURRENT_SOURCE_DIR}/engine/reference/xiangqi/outside/build_and_run.cmake")

add_test(NAME web COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/web/test.sh")
add_test(NAME schemas COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/web/test.sh" schemas/schemas.test.js)
set_tests_properties(web PROPERTIES ENVIRONMENT "XQPACK=${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/xqpack" PROCESSORS 2)
# Both install the same packages.
set_tests_properties(web schemas PROPERTIES RESOURCE_LOCK node_modules)

add_subdirectory(fuzz)
add_subdirectory(bench)
