include("${PROJECT_SOURCE_DIR}/cmake/SharedLibrary.cmake")

set(shader_dir "${PROJECT_SOURCE_DIR}/shaders")
set(embedded_dir "${CMAKE_CURRENT_BINARY_DIR}/embedded")
file(GLOB_RECURSE shaders CONFIGURE_DEPENDS "${shader_dir}/*.glsl")
add_custom_command(
  OUTPUT "${embedded_dir}/embedded_shaders.cpp"
  BYPRODUCTS "${embedded_dir}/embedded_shaders.h"
  COMMAND "${CMAKE_COMMAND}" "-DSHADER_DIR=${shader_dir}" "-DOUTPUT_DIR=${embedded_dir}"
          -P "${PROJECT_SOURCE_DIR}/cmake/EmbedShaders.cmake"
  DEPENDS ${shaders} "${PROJECT_SOURCE_DIR}/cmake/EmbedShaders.cmake"
  COMMENT "Embedding shaders"
  VERBATIM)

# The layers that need no driver. Both libraries, the generator and some tests have a copy.
file(GLOB sources CONFIGURE_DEPENDS core/*.cpp host/*.cpp routines/*.cpp)
add_library(glblas_common STATIC ${sources})
target_include_directories(glblas_common PUBLIC . "${PROJECT_SOURCE_DIR}/include")
target_link_libraries(glblas_common PUBLIC Threads::Threads)
set_target_properties(glblas_common PROPERTIES
  POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)

file(GLOB sources CONFIGURE_DEPENDS
     gl/*.cpp pipeline/*.cpp runtime/*.cpp kernels/*.cpp transfers/*.cpp user/*.cpp blas/*.cpp api/*.cpp)
add_library(glblas SHARED ${sources} generated/native.cpp "${embedded_dir}/embedded_shaders.cpp")
add_library(glblas::glblas ALIAS glblas)
target_include_directories(glblas
  PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>" "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>"
  PRIVATE "${embedded_dir}")
target_link_libraries(glblas PRIVATE glblas_common PkgConfig::Epoxy ${CMAKE_DL_LIBS})
# Fused on Arm, the host's rotations would round one way for moderate inputs and another at the ends of the range.
target_compile_options(glblas PRIVATE -ffp-contract=off)
glblas_shared_library(glblas)

add_subdirectory(dropin)
add_subdirectory(info)
