set(drivers "${PROJECT_SOURCE_DIR}/src/gl/drivers.cpp")

# scripts/compile_for_gpus.sh runs this on each family's compiler, and scripts/compare_variants.sh on two libraries.
add_executable(glblas-compile recorder.cpp report.cpp variants.cpp workloads.cpp "${drivers}")
target_include_directories(glblas-compile PRIVATE ../trust)
target_link_libraries(glblas-compile PRIVATE glblas_scenarios glblas_common)

add_executable(names_test names_test.cpp "${drivers}")
target_link_libraries(names_test PRIVATE glblas_common glblas_catch)
target_compile_options(names_test PRIVATE -O0)
add_test(NAME compilers.names COMMAND names_test)
