add_executable(bench_search bench.cpp "${PROJECT_SOURCE_DIR}/engine/reference/cli/cartridge_player.cpp")
target_link_libraries(bench_search PRIVATE xq_reference xq_cartridge_support fmt::fmt)
