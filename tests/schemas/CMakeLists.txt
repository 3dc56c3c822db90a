# It takes its packages from tests/browser/, so the two may not install them at the same time.
add_test(NAME schemas COMMAND "${PROJECT_SOURCE_DIR}/tests/browser/test.sh" "${CMAKE_CURRENT_SOURCE_DIR}/schemas.test.js")
set_tests_properties(schemas PROPERTIES RESOURCE_LOCK node_modules)
