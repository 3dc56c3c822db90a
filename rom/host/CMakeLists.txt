find_path(XQ_LIBRETRO_INCLUDE libretro.h PATH_SUFFIXES libretro-common REQUIRED)

xq_library(xq_host . xq_base ${CMAKE_DL_LIBS})
target_include_directories(xq_host SYSTEM PRIVATE "${XQ_LIBRETRO_INCLUDE}")
target_compile_definitions(xq_host PRIVATE XQ_LIBRARY_ARCHITECTURE="${CMAKE_LIBRARY_ARCHITECTURE}")
