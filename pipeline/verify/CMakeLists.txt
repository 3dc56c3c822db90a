xq_library(xq_verify xq_layout xq_host)
