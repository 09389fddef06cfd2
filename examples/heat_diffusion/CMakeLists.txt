add_executable(heat_diffusion heat_diffusion.c)
target_link_libraries(heat_diffusion PRIVATE glblas::glblas m)
glblas_add_test(example.heat_diffusion COMMAND heat_diffusion PROFILES gl33)
glblas_add_test(example.heat_diffusion COMMAND heat_diffusion heat-compute.ppm PROFILES gl43)
