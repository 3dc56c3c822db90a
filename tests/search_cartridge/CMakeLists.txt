xq_test(search_cartridge xq_reference xq_cartridge_support)
target_sources(test_search_cartridge PRIVATE "${PROJECT_SOURCE_DIR}/engine/reference/cli/cartridge_player.cpp")
