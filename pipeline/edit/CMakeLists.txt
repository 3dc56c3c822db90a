xq_library(xq_edit xq_load ICU::uc)
