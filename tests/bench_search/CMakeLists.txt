xq_tool(bench_search xq_reference xq_cartridge_support)
target_sources(bench_search PRIVATE "${PROJECT_SOURCE_DIR}/engine/reference/cli/cartridge_player.cpp")
