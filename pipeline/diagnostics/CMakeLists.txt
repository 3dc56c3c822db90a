xq_library(xq_diagnostics xq_base nlohmann_json::nlohmann_json)
target_compile_definitions(xq_diagnostics PRIVATE XQ_VERSION="${PROJECT_VERSION}")
