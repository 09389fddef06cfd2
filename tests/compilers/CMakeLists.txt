# scripts/compile_for_gpus.sh runs this on each family's compiler.
add_executable(glblas-compile report.cpp workloads.cpp)
target_include_directories(glblas-compile PRIVATE ../trust)
target_link_libraries(glblas-compile PRIVATE glblas_scenarios)
