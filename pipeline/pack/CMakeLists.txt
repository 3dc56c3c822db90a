xq_library(xq_pack xq_check)
