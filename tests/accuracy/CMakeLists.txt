pkg_check_modules(OpenBLAS REQUIRED IMPORTED_TARGET openblas)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(glblas_accuracy ${sources})
target_link_libraries(glblas_accuracy PRIVATE glblas glblas_catch PkgConfig::OpenBLAS Threads::Threads)
# Optimising Catch2's macros takes longer than running them. Only the other files loop over large arrays.
file(GLOB unoptimised *_test.cpp routines.cpp)
set_source_files_properties(${unoptimised} PROPERTIES COMPILE_OPTIONS "-O0;-fno-sanitize=enum")

glblas_add_test(accuracy COMMAND glblas_accuracy)
