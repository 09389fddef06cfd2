# The drop-in reaches the GPU through the public API alone.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(glblas_blas SHARED ${sources} ../generated/blas.cpp)
add_library(glblas::blas ALIAS glblas_blas)
target_link_libraries(glblas_blas PUBLIC glblas::glblas PRIVATE glblas_common ${CMAKE_DL_LIBS})
target_compile_options(glblas_blas PRIVATE -fno-plt)
set_target_properties(glblas_blas PROPERTIES EXPORT_NAME blas)
glblas_shared_library(glblas_blas)
