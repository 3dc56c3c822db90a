xq_library(xq_music xq_base fmt::fmt)
# Fused multiply-adds round differently, and the samples must be the same bytes on every processor.
target_compile_options(xq_music PRIVATE -ffp-contract=off)
