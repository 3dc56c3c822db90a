pkg_check_modules(GameMusicEmu REQUIRED IMPORTED_TARGET libgme)
xq_test(music xq_music_support PkgConfig::GameMusicEmu)

set(base "${PROJECT_SOURCE_DIR}/pipeline/base")
set(music "${PROJECT_SOURCE_DIR}/pipeline/music")
xq_fuzzer(mml RUNS 20000 CORPUS fuzz/corpus
  SOURCES fuzz/mml.cpp "${music}/commands.cpp" "${music}/perform.cpp" "${music}/mml.cpp" "${music}/tracks.cpp"
          "${base}/findings.cpp" "${base}/suggest.cpp" "${base}/unicode.cpp"
  FLAGS -lfmt -licuuc -licui18n)
