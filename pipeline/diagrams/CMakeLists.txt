xq_library(xq_diagrams xq_art)
target_compile_options(xq_diagrams PRIVATE -ffp-contract=off)
