xq_test(text xq_typeset xq_pack xq_content xq_project_support)
