add_executable(bench_perft main.cpp)
target_link_libraries(bench_perft PRIVATE xq_xiangqi_support fmt::fmt)
