xq_test(reference xq_xiangqi_support)
add_dependencies(test_reference xqref)

set(library "${PROJECT_SOURCE_DIR}/engine/reference")
file(GLOB parsers CONFIGURE_DEPENDS "${library}/src/xiangqi/*.cpp" "${library}/src/notation/*.cpp"
     "${library}/src/judge/*.cpp")
xq_fuzzer(xiangqi RUNS 8000 CORPUS fuzz/corpus FLAGS "-I${library}/include" -lfmt
          SOURCES fuzz/parsers.cpp ${parsers} "${library}/src/game/game.cpp" "${library}/src/game/log.cpp")

add_test(NAME find_package COMMAND "${CMAKE_COMMAND}" "-DBUILD=${PROJECT_BINARY_DIR}" "-DCOMPILER=${CMAKE_CXX_COMPILER}"
         "-DSCRATCH=${CMAKE_CURRENT_BINARY_DIR}/outside" -P "${CMAKE_CURRENT_SOURCE_DIR}/outside/build_and_run.cmake")
