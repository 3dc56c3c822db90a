xq_library(xq_tiles xq_base PkgConfig::LZ4)
