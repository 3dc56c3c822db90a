xq_library(xq_layout xq_linebreak)
