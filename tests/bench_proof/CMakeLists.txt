xq_tool(bench_proof xq_content xq_test_support)
