add_executable(glblas-info main.cpp self_check.cpp type_checks.cpp)
target_link_libraries(glblas-info PRIVATE glblas::glblas)
install(TARGETS glblas-info)
