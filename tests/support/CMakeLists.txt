add_library(xq_test_main STATIC main.cpp)
target_link_libraries(xq_test_main PUBLIC Catch2::Catch2)
target_compile_options(xq_test_main PRIVATE -O0)

add_library(xq_test_support STATIC environment.cpp)
target_include_directories(xq_test_support PUBLIC "${PROJECT_SOURCE_DIR}")
target_compile_definitions(xq_test_support PRIVATE XQ_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                           XQ_PROGRAM_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
