# The drop-in reaches the GPU through the public API alone. It shares only core's readers of text and settings.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(glblas_blas SHARED ${sources} ../core/settings.cpp ../core/text.cpp)
add_library(glblas::blas ALIAS glblas_blas)
target_include_directories(glblas_blas PRIVATE ..)
target_link_libraries(glblas_blas PUBLIC glblas::glblas PRIVATE Threads::Threads ${CMAKE_DL_LIBS})
target_compile_options(glblas_blas PRIVATE -fno-plt)
# nodelete: its handle and its fork handler outlive a dlclose.
target_link_options(glblas_blas PRIVATE "LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map" "LINKER:-z,nodelete")
set_target_properties(glblas_blas PROPERTIES
  EXPORT_NAME blas
  VERSION ${PROJECT_VERSION}
  SOVERSION ${PROJECT_VERSION_MAJOR}
  CXX_VISIBILITY_PRESET hidden
  VISIBILITY_INLINES_HIDDEN ON
  LINK_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/exports.map")
install(TARGETS glblas_blas EXPORT glblas)
