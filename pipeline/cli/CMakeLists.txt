file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(xqpack ${sources})
target_link_libraries(xqpack PRIVATE xq_build xq_verify xq_workbench xq_exchange xq_serve xq_install CLI11::CLI11)
target_compile_definitions(xqpack PRIVATE XQ_VERSION="${PROJECT_VERSION}")
# Parsing a command line needs no speed, and CLI11 is slow to optimise.
target_compile_options(xqpack PRIVATE -O1)
install(TARGETS xqpack)
