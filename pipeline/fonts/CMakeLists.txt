xq_library(xq_fonts xq_base PkgConfig::HarfBuzz)
target_link_libraries(xq_fonts PRIVATE Freetype::Freetype)
