xq_test(base xq_base)
