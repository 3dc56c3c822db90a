xq_library(xq_player xq_load nlohmann_json::nlohmann_json)
