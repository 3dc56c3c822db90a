xq_library(xq_content xq_load xq_diagrams xq_reference)
