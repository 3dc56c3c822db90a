add_executable(bench_match main.cpp)
target_link_libraries(bench_match PRIVATE xq_match_support)
