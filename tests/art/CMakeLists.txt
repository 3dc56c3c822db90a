xq_test(art xq_art_support PNG::PNG)
