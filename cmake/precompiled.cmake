# Precompiled headers, which spare each unit a quarter of its time. Only the quick unity build has them, so a plain
# build still shows a missing #include.
if(NOT CMAKE_UNITY_BUILD)
  set(CMAKE_DISABLE_PRECOMPILE_HEADERS ON)
endif()

add_custom_target(precompiled_headers)

# xq_precompile(NAME HEADER...): the common headers and these, for `target_precompile_headers(… REUSE_FROM NAME)`. That
# target has to be compiled with NAME's options.
function(xq_precompile name)
  file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/empty.cpp" CONTENT "")
  add_library(${name} OBJECT "${PROJECT_BINARY_DIR}/empty.cpp")
  set_target_properties(${name} PROPERTIES UNITY_BUILD OFF)
  target_link_libraries(${name} PRIVATE fmt::fmt)
  target_precompile_headers(${name} PRIVATE <algorithm> <array> <filesystem> <functional> <map> <memory> <mutex>
    <numeric> <optional> <random> <set> <span> <sstream> <string> <unordered_map> <vector> <fmt/format.h> ${ARGN})
  add_dependencies(precompiled_headers ${name})
endfunction()

xq_precompile(xq_headers)
