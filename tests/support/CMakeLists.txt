add_library(xq_test_main STATIC main.cpp)
target_link_libraries(xq_test_main PUBLIC Catch2::Catch2 xq_test_support)
target_compile_options(xq_test_main PRIVATE -O0)

add_library(xq_test_support STATIC environment.cpp)
target_link_libraries(xq_test_support PUBLIC xq_base)
target_compile_definitions(xq_test_support PRIVATE XQ_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                           XQ_PROGRAM_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")

xq_library(xq_art_support art xq_game xq_test_support)
xq_library(xq_cartridge_support cartridge xq_host xq_test_support)
xq_library(xq_match_support match xq_cartridge_support xq_reference)
xq_library(xq_music_support music xq_snes xq_test_support)
xq_library(xq_project_support project xq_base xq_test_support ICU::uc)
xq_library(xq_xiangqi_support xiangqi xq_reference xq_base xq_test_support)

add_library(xq_cartridge_player STATIC "${PROJECT_SOURCE_DIR}/engine/reference/cli/cartridge_player.cpp")
target_link_libraries(xq_cartridge_player PUBLIC xq_reference xq_host)
