# These check that the benchmark works. None asserts a speed.
add_executable(glblas-bench-referee-test referee_test.cpp)
target_link_libraries(glblas-bench-referee-test PRIVATE glblas-bench-core)
add_dependencies(glblas-bench-referee-test glblas-bench-openblas)
add_test(NAME bench.referee COMMAND glblas-bench-referee-test)

add_executable(glblas-bench-journal-test journal_test.cpp)
target_link_libraries(glblas-bench-journal-test PRIVATE glblas-bench-core)
add_test(NAME bench.journal COMMAND glblas-bench-journal-test)
set_tests_properties(bench.journal PROPERTIES PASS_REGULAR_EXPRESSION
  "^first crash exit hang last / 0.25 / 0 it crashed: Killed/ 0 [a-z ]+status 3/ 0 [a-z ]+timeout/ status 7")

add_test(NAME bench.run COMMAND glblas-bench --peers=openblas --rounds=1 --json=run.json
  "--filter=^(cold/|copies/upload/|fragment/)?(axpy/(1024|2p20.*)|1024|dot/2p24|gemm/64x64x64/NN|trsv/128)$")
set_tests_properties(bench.run PROPERTIES FIXTURES_SETUP bench_json)

add_test(NAME bench.report COMMAND glblas-bench-report --chart=chart.svg run.json)
set_tests_properties(bench.report PROPERTIES FIXTURES_REQUIRED bench_json
  PASS_REGULAR_EXPRESSION "trsv/128 +\\| [0-9.]+ [um]s.*cold/axpy/1024" FAIL_REGULAR_EXPRESSION "FAILED|report:")

add_test(NAME bench.verdicts COMMAND glblas-bench-report "${CMAKE_CURRENT_SOURCE_DIR}/verdicts.json")
string(JOIN "[^\n]*\n[^\n]*" verdicts
  "28.0 TFLOP/s[ |]+27.5 TFLOP/s[ |]+MISSED in 1 of 1"
  "1.30x clblast[ |]+1.40[ |]+met"
  "28.0 TFLOP/s[ |]+28.9 TFLOP/s[ |]+met"
  "0.850x gemm[ |]+0.900[ |]+met"
  "1.00x cublas[ |]+1.50[ |]+MISSED in 1 of 2"
  "2.00x cublas[ |]+1.50[ |]+MISSED")
set_tests_properties(bench.verdicts PROPERTIES PASS_REGULAR_EXPRESSION "${verdicts}")

add_test(NAME bench.types COMMAND glblas-bench --peers=openblas --rounds=1 --json=types.json --types=D,z
  "--filter=^(dotc?/1024|her/128)(/type_.)?$")
set_tests_properties(bench.types PROPERTIES
  PASS_REGULAR_EXPRESSION "4/4 .*her/128/type_z" FAIL_REGULAR_EXPRESSION "FAILED|type_c")

# A value that the library refuses is reported, and the sweep goes on.
add_test(NAME bench.sweep COMMAND glblas-bench --rounds=1 --sweep=map_group=3/32 --filter=^axpy/1024$)
set_tests_properties(bench.sweep PROPERTIES
  PASS_REGULAR_EXPRESSION "map_group=3: failed\nmap_group=32: [0-9.]+ times")
