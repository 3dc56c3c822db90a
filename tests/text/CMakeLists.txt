xq_test(text xq_analysis xq_project_support)
