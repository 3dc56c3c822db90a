pkg_check_modules(httplib REQUIRED IMPORTED_TARGET cpp-httplib)
xq_library(xq_serve xq_build xq_edit xq_verify xq_workbench)
target_link_libraries(xq_serve PRIVATE PkgConfig::httplib nlohmann_json::nlohmann_json)

# page_files.inc lists the files of page/, each as {"name", "content"}.
file(GLOB page_files CONFIGURE_DEPENDS page/*)
xq_embed(xq_serve ${page_files})
set(page_list "")
foreach(file IN LISTS page_files)
  cmake_path(GET file FILENAME name)
  string(APPEND page_list "{\"${name}\",\n#include \"${name}.inc\"\n},\n")
endforeach()
file(CONFIGURE OUTPUT embedded/page_files.inc CONTENT "${page_list}")
