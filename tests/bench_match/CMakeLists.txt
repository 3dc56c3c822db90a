xq_tool(bench_match xq_match_support)
