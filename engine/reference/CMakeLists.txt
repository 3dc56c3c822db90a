# The rules library, installed as xqref::xqref, and the xqref command.
include(CMakePackageConfigHelpers)

add_library(xq_reference STATIC)
add_library(xqref::xqref ALIAS xq_reference)
set_target_properties(xq_reference PROPERTIES OUTPUT_NAME xqref EXPORT_NAME xqref POSITION_INDEPENDENT_CODE ON)
target_compile_features(xq_reference PUBLIC cxx_std_20)
target_include_directories(xq_reference
  PUBLIC "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>" "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>"
  PRIVATE "${PROJECT_SOURCE_DIR}")
target_link_libraries(xq_reference PRIVATE fmt::fmt ICU::uc ICU::i18n)

xq_sources(xq_reference src/*)

add_executable(xqref)
xq_sources(xqref cli)
# Parsing a command line needs no speed, and CLI11 is slow to optimise.
target_compile_options(xqref PRIVATE -O1)
target_include_directories(xqref PRIVATE "${PROJECT_SOURCE_DIR}")
target_compile_definitions(xqref PRIVATE XQREF_VERSION="${PROJECT_VERSION}")
target_link_libraries(xqref PRIVATE xq_reference CLI11::CLI11 fmt::fmt nlohmann_json::nlohmann_json Threads::Threads
                                    xq_host)

set(package "${CMAKE_INSTALL_LIBDIR}/cmake/xqref")
write_basic_package_version_file(xqref-config-version.cmake COMPATIBILITY SameMajorVersion)
install(TARGETS xqref)
install(TARGETS xq_reference EXPORT xqref-targets COMPONENT library)
install(DIRECTORY include/xqref TYPE INCLUDE COMPONENT library)
install(EXPORT xqref-targets NAMESPACE xqref:: DESTINATION "${package}" COMPONENT library)
install(FILES xqref-config.cmake "${CMAKE_CURRENT_BINARY_DIR}/xqref-config-version.cmake" DESTINATION "${package}"
        COMPONENT library)
