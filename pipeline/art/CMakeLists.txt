xq_library(xq_art xq_recipes xq_tiles)
