xq_library(xq_linebreak xq_shape)
