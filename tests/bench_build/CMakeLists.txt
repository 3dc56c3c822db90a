xq_tool(bench_build xq_project_support)
add_dependencies(bench_build xqpack)
