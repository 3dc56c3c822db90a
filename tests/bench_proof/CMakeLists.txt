add_executable(bench_proof main.cpp)
target_link_libraries(bench_proof PRIVATE xq_content xq_test_support)
