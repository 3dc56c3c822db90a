# A program outside this project that uses the installed library.
cmake_minimum_required(VERSION 3.25)
project(Outside LANGUAGES CXX)

find_package(xqref 1.0 REQUIRED)
add_executable(outside main.cpp)
target_link_libraries(outside PRIVATE xqref::xqref)
