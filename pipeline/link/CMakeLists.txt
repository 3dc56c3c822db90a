xq_library(xq_link xq_base)
