xq_library(xq_project_support xq_base xq_test_support ICU::uc)
