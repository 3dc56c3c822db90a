xq_library(xq_recipes xq_base)
# A fused multiply-add rounds differently, which would move pixels from one processor to the next.
target_compile_options(xq_recipes PRIVATE -ffp-contract=off)
