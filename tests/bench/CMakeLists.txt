xq_tool(bench_build build xq_project_support)
xq_tool(bench_match match xq_match_support)
xq_tool(bench_perft perft xq_xiangqi_support)
xq_tool(bench_proof proof xq_game xq_test_support)
xq_tool(bench_search search xq_cartridge_support xq_cartridge_player)
xq_tool(game_sheet game_sheet xq_match_support)

# `cmake --build build --target pictures` makes everything in docs/pictures/.
add_custom_target(pictures
  COMMAND xqpack build
  COMMAND game_sheet docs/pictures/game.png
  COMMAND test_engine_locale
  COMMAND "${CMAKE_COMMAND}" -E copy out/screenshots/locale-ar-hall.png out/screenshots/locale-ar-story-3.png
          out/screenshots/locale-languages.png docs/pictures
  COMMAND test_engine_bare "a bare cartridge*,the guide*"
  COMMAND "${CMAKE_COMMAND}" -E copy out/screenshots/bare-title.png out/screenshots/bare-orchard.png docs/pictures
  COMMAND tests/web/install.sh
  COMMAND "${CMAKE_COMMAND}" -E env "XQPACK=$<TARGET_FILE:xqpack>" node tests/web/pictures.js docs/pictures
  COMMAND "${CMAKE_COMMAND}" -E env "XQPACK=$<TARGET_FILE:xqpack>" node tests/web/guide_pictures.js docs/pictures
  COMMAND "${CMAKE_COMMAND}" -E env "XQPACK=$<TARGET_FILE:xqpack>" node tests/web/diff_picture.js docs/pictures
  WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}" USES_TERMINAL VERBATIM)
