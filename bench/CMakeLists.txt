find_package(benchmark REQUIRED)
pkg_check_modules(BenchJson REQUIRED IMPORTED_TARGET jsoncpp)

add_library(glblas-bench-core STATIC
  case_list.cpp cases.cpp chart.cpp cold_trial.cpp contest.cpp data.cpp journal.cpp library.cpp options.cpp
  problem.cpp referee.cpp report.cpp result.cpp sweep.cpp targets.cpp warm_trial.cpp)
target_include_directories(glblas-bench-core PUBLIC .)
target_link_libraries(glblas-bench-core PUBLIC benchmark::benchmark ${CMAKE_DL_LIBS})
set_target_properties(glblas-bench-core PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)

add_executable(glblas-bench main.cpp)
target_link_libraries(glblas-bench PRIVATE glblas-bench-core)
# ../lib may hold Google Benchmark too, on a machine that lacks it.
set_target_properties(glblas-bench PROPERTIES BUILD_RPATH "$ORIGIN/../lib")

add_executable(glblas-bench-report report_main.cpp)
target_link_libraries(glblas-bench-report PRIVATE glblas-bench-core PkgConfig::BenchJson)

# Each library is a module that glblas-bench loads from ../lib.
function(add_bench_library name)
  add_library(glblas-bench-${name} MODULE libraries/${name}.cpp)
  target_include_directories(glblas-bench-${name} PRIVATE .)
  target_link_libraries(glblas-bench-${name} PRIVATE ${ARGN})
  set_target_properties(glblas-bench-${name} PROPERTIES PREFIX "")
  add_dependencies(glblas-bench glblas-bench-${name})
  message(STATUS "glblas-bench runs ${name}")
endfunction()

add_bench_library(glblas glblas::glblas)

find_package(CUDAToolkit 11.7 QUIET)
if(TARGET CUDA::cublas)
  add_bench_library(cublas CUDA::cublas CUDA::cudart_static)
endif()

pkg_check_modules(BenchClblast QUIET IMPORTED_TARGET clblast OpenCL)
if(BenchClblast_FOUND)
  add_bench_library(clblast PkgConfig::BenchClblast)
endif()

pkg_check_modules(BenchOpenblas QUIET IMPORTED_TARGET openblas)
if(BenchOpenblas_FOUND)
  add_bench_library(openblas PkgConfig::BenchOpenblas)
endif()

add_subdirectory(dropin)
if(BUILD_TESTING)
  add_subdirectory(tests)
endif()
