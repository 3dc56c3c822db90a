xq_library(xq_shape xq_expand)
