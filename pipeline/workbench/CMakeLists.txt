xq_library(xq_workbench xq_analysis xq_edit ICU::uc ICU::i18n)
