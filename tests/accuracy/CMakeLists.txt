pkg_check_modules(OpenBLAS REQUIRED IMPORTED_TARGET openblas)

# Only these files loop over large arrays. Optimising the others takes longer than running them.
add_library(glblas_trials OBJECT device.cpp sweep.cpp trial.cpp)
target_link_libraries(glblas_trials PUBLIC glblas PkgConfig::OpenBLAS Threads::Threads)
target_compile_options(glblas_trials PRIVATE -O2)

file(GLOB cases CONFIGURE_DEPENDS *_test.cpp)
add_executable(glblas_accuracy routines.cpp ${cases})
target_link_libraries(glblas_accuracy PRIVATE glblas_trials glblas_catch)
target_compile_options(glblas_accuracy PRIVATE -O0 -fno-sanitize=enum)

glblas_add_test(accuracy COMMAND glblas_accuracy)
