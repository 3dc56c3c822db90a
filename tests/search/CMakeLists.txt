xq_test(search xq_reference xq_base fmt::fmt)
add_dependencies(test_search xqref)
