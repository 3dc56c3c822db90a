xq_test(match xq_match_support)
