add_test(NAME browser COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/test.sh")
set_tests_properties(browser PROPERTIES ENVIRONMENT "XQPACK=${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/xqpack" PROCESSORS 2
                                        RESOURCE_LOCK node_modules)
