include("${PROJECT_SOURCE_DIR}/cmake/SharedLibrary.cmake")

set(shader_dir "${PROJECT_SOURCE_DIR}/shaders")
set(generated_dir "${CMAKE_CURRENT_BINARY_DIR}/generated")
file(GLOB_RECURSE shaders CONFIGURE_DEPENDS "${shader_dir}/*.glsl")
add_custom_command(
  OUTPUT "${generated_dir}/embedded_shaders.cpp"
  BYPRODUCTS "${generated_dir}/embedded_shaders.h"
  COMMAND "${CMAKE_COMMAND}" "-DSHADER_DIR=${shader_dir}" "-DOUTPUT_DIR=${generated_dir}"
          -P "${PROJECT_SOURCE_DIR}/cmake/EmbedShaders.cmake"
  DEPENDS ${shaders} "${PROJECT_SOURCE_DIR}/cmake/EmbedShaders.cmake"
  COMMENT "Embedding shaders"
  VERBATIM)

file(GLOB sources CONFIGURE_DEPENDS core/*.cpp gl/*.cpp pipeline/*.cpp runtime/*.cpp kernels/*.cpp blas/*.cpp api/*.cpp)
add_library(glblas SHARED ${sources} "${generated_dir}/embedded_shaders.cpp")
add_library(glblas::glblas ALIAS glblas)
target_include_directories(glblas
  PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>" "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>"
  PRIVATE . "${generated_dir}")
target_link_libraries(glblas PRIVATE PkgConfig::Epoxy Threads::Threads ${CMAKE_DL_LIBS})
glblas_shared_library(glblas)

add_subdirectory(dropin)
add_subdirectory(info)
