xq_library(xq_expand xq_load ICU::uc ICU::i18n)
