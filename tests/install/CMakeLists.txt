add_test(NAME package COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/package_test.sh" "${PROJECT_BINARY_DIR}"
                              "${PROJECT_SOURCE_DIR}/out/xiangqi-pack.sfc")
