# Adds up the cases in ctest's log: Catch2's by the line of main.cpp, and Node's by its summary. Any other test is one case.
$1 == "CASES"                   { passed += $2; failures += $3; skipped += $4; counted = 1 }
$1 == "ℹ" && $2 == "pass"       { passed += $3; counted = 1 }
$1 == "ℹ" && $2 == "fail"       { failures += $3 }
$1 == "ℹ" && $2 == "skipped"    { skipped += $3 }
/^Test Passed\.$/               { passed += !counted }
/^Test Failed\.$/               { failed += failures > 0 ? failures : 1 }
/^Test (Passed|Failed)\.$/      { counted = failures = 0 }
END                             { printf "%d passed, %d failed, %d skipped\n", passed, failed, skipped }
