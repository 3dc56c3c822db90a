xq_test(serve xq_serve nlohmann_json::nlohmann_json)
