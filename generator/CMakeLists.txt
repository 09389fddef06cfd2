# scripts/generate.sh runs this. Its output is checked in, so no other build needs it.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(glblas-generate ${sources})
target_link_libraries(glblas-generate PRIVATE glblas_common)
