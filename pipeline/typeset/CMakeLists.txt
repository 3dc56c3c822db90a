xq_library(xq_typeset xq_check)
