xq_test(workbench xq_edit xq_project_support)
add_dependencies(test_workbench xqpack)

set(base "${PROJECT_SOURCE_DIR}/pipeline/base")
set(exchange "${PROJECT_SOURCE_DIR}/pipeline/exchange")
xq_fuzzer(sheets RUNS 10000 CORPUS fuzz/corpus
  SOURCES fuzz/sheets.cpp "${exchange}/csv.cpp" "${exchange}/csv_cells.cpp" "${exchange}/sheet.cpp"
          "${exchange}/xliff.cpp" "${PROJECT_SOURCE_DIR}/pipeline/workbench/briefing.cpp"
          "${base}/findings.cpp" "${base}/unicode.cpp"
  FLAGS -lfmt -licuuc -licui18n -lpugixml)
