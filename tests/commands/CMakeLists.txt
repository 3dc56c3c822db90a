xq_test(commands xq_project_support nlohmann_json::nlohmann_json)
add_dependencies(test_commands xqpack)
