cmake_minimum_required(VERSION 3.25)
project(XiangqiPack VERSION 1.0.0 LANGUAGES CXX)

option(XQ_TESTS "Build the tests and benchmarks" ON)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
# Assertions stay on: they cost little and guard the cartridge's formats.
set(CMAKE_CXX_FLAGS_RELEASE "-O2")
add_compile_options(-Wall -Wextra -Wno-missing-field-initializers)
# A fused multiply-add rounds differently, and pictures and samples must be the same bytes on every processor.
add_compile_options(-ffp-contract=off)
# Nothing reads errno or traps after arithmetic, so floor and sqrt need no call.
add_compile_options(-fno-math-errno -fno-trapping-math)

include(GNUInstallDirs)
include(cmake/dependencies.cmake)
include(cmake/precompiled.cmake)
include(cmake/targets.cmake)

add_subdirectory(engine/reference)
add_subdirectory(rom/host)
add_subdirectory(pipeline)
include(cmake/package.cmake)
if(XQ_TESTS)
  enable_testing()
  include(cmake/tests.cmake)
  add_subdirectory(tests)
endif()
