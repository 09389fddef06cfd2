pkg_check_modules(DropinOpenblas QUIET openblas)
if(NOT DropinOpenblas_FOUND)
  return()
endif()

add_executable(glblas-bench-dropin main.cpp)
target_include_directories(glblas-bench-dropin PRIVATE "${PROJECT_SOURCE_DIR}/tests/dropin")
target_include_directories(glblas-bench-dropin SYSTEM PRIVATE ${DropinOpenblas_INCLUDE_DIRS})
target_link_libraries(glblas-bench-dropin PRIVATE glblas::blas glblas_common ${CMAKE_DL_LIBS})
