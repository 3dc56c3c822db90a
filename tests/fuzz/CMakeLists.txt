set(base "${PROJECT_SOURCE_DIR}/pipeline/base")

set(music "${PROJECT_SOURCE_DIR}/pipeline/snes/music")
xq_fuzzer(mml RUNS 20000 CORPUS corpus/mml FLAGS -lfmt -licuuc -licui18n
  SOURCES mml.cpp "${music}/commands.cpp" "${music}/perform.cpp" "${music}/mml.cpp" "${music}/tracks.cpp"
          "${base}/findings.cpp" "${base}/suggest.cpp" "${base}/unicode.cpp")

set(exchange "${PROJECT_SOURCE_DIR}/pipeline/translate/exchange")
xq_fuzzer(sheets RUNS 10000 CORPUS corpus/sheets FLAGS -lfmt -licuuc -licui18n -lpugixml -lcsv
  SOURCES sheets.cpp "${exchange}/csv.cpp" "${exchange}/table.cpp" "${exchange}/sheet.cpp" "${exchange}/xliff_reader.cpp"
          "${exchange}/xliff_writer.cpp" "${exchange}/../briefing.cpp" "${exchange}/../pieces.cpp"
          "${base}/findings.cpp" "${base}/unicode.cpp")

set(library "${PROJECT_SOURCE_DIR}/engine/reference")
file(GLOB parsers CONFIGURE_DEPENDS "${library}/src/xiangqi/*.cpp" "${library}/src/notation/*.cpp"
     "${library}/src/judge/*.cpp")
xq_fuzzer(xiangqi RUNS 8000 CORPUS corpus/xiangqi FLAGS "-I${library}/include" -lfmt -licuuc -licui18n
          SOURCES xiangqi.cpp ${parsers} "${library}/src/game/game.cpp" "${library}/src/game/log.cpp")
