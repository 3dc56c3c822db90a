find_package(Catch2 2 REQUIRED)
find_program(XQ_CLANG clang++ REQUIRED)

# Test code is slow to optimise and gains nothing from it.
xq_precompile(xq_test_headers <catch2/catch.hpp>)
target_compile_options(xq_test_headers PRIVATE -O0)

# xq_test(FOLDER LIBRARY...): the folder's *.cpp as a Catch2 program. For engine/text, that is test_engine_text.
function(xq_test folder)
  string(REPLACE "/" "_" name "${folder}")
  add_executable(test_${name})
  xq_sources(test_${name} "${folder}")
  target_link_libraries(test_${name} PRIVATE xq_test_main xq_test_support fmt::fmt ${ARGN})
  target_compile_options(test_${name} PRIVATE -O0)
  target_precompile_headers(test_${name} REUSE_FROM xq_test_headers)
  add_test(NAME ${name} COMMAND test_${name})
endfunction()

# xq_tool(NAME FOLDER LIBRARY...): the folder's *.cpp as a program that is run by hand, such as a benchmark.
function(xq_tool name folder)
  add_executable(${name})
  xq_sources(${name} "${folder}")
  target_link_libraries(${name} PRIVATE fmt::fmt ${ARGN})
  target_precompile_headers(${name} REUSE_FROM xq_headers)
endfunction()

# xq_fuzzer(NAME RUNS N SOURCES FILE... [FLAGS FLAG...] [CORPUS FOLDER]): a seeded libFuzzer run under the address
# and undefined-behaviour sanitizers. SOURCES are the entry point and the code under test; FLAGS go to the compiler.
function(xq_fuzzer name)
  cmake_parse_arguments(FUZZ "" "RUNS;CORPUS" "SOURCES;FLAGS" ${ARGN})
  set(unit "${CMAKE_CURRENT_BINARY_DIR}/fuzz_${name}.cpp")
  set(program "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/fuzz_${name}")
  set(includes "")
  foreach(source IN LISTS FUZZ_SOURCES)
    cmake_path(ABSOLUTE_PATH source)
    string(APPEND includes "#include \"${source}\"\n")
  endforeach()
  file(CONFIGURE OUTPUT "${unit}" CONTENT "${includes}")
  add_custom_command(
    OUTPUT "${program}" DEPENDS "${unit}" DEPFILE "${unit}.d" VERBATIM
    COMMAND "${XQ_CLANG}" -std=c++20 -O1 -gline-tables-only -fsanitize=fuzzer,address,undefined
            -fno-sanitize-recover=all "-I${PROJECT_SOURCE_DIR}" -MD -MF "${unit}.d" "${unit}" -o "${program}" ${FUZZ_FLAGS})
  add_custom_target(fuzzer_${name} ALL DEPENDS "${program}")

  # libFuzzer writes what it finds into its first folder, so that one is scratch.
  set(found "${CMAKE_CURRENT_BINARY_DIR}/found_${name}")
  set(corpus "")
  if(FUZZ_CORPUS)
    cmake_path(ABSOLUTE_PATH FUZZ_CORPUS OUTPUT_VARIABLE corpus)
  endif()
  add_test(NAME fuzz_${name} COMMAND sh -c [[rm -rf "$1" && mkdir "$1" && shift && exec "$@"]] sh "${found}"
           "${program}" -seed=1 -verbosity=0 -runs=${FUZZ_RUNS} "${found}" ${corpus})

  # Never built: it gives the linter a compile command for the entry point.
  list(GET FUZZ_SOURCES 0 entry)
  add_library(lint_fuzz_${name} OBJECT EXCLUDE_FROM_ALL "${entry}")
  list(FILTER FUZZ_FLAGS INCLUDE REGEX "^-[ID]")
  target_compile_options(lint_fuzz_${name} PRIVATE "-I${PROJECT_SOURCE_DIR}" ${FUZZ_FLAGS})
endfunction()
