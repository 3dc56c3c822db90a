xq_library(xq_check xq_layout)
