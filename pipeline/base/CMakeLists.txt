xq_library(xq_base fmt::fmt Threads::Threads)
target_link_libraries(xq_base PRIVATE ICU::uc ICU::i18n yaml-cpp PNG::PNG OpenSSL::Crypto PkgConfig::xxHash)
