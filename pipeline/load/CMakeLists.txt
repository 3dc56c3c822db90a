xq_library(xq_load xq_fonts ICU::uc)
