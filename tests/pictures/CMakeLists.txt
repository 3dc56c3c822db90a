xq_tool(game_sheet xq_match_support)

# `cmake --build build --target pictures` makes everything in docs/pictures/.
add_custom_target(pictures
  COMMAND xqpack build
  COMMAND game_sheet docs/pictures/game.png
  COMMAND tests/browser/install.sh
  COMMAND "${CMAKE_COMMAND}" -E env "XQPACK=$<TARGET_FILE:xqpack>" node tests/browser/pictures.js docs/pictures
  COMMAND "${CMAKE_COMMAND}" -E env "XQPACK=$<TARGET_FILE:xqpack>" node tests/pictures/guide.js docs/pictures
  WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}" USES_TERMINAL VERBATIM)
