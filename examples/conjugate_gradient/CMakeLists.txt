add_executable(conjugate_gradient conjugate_gradient.c)
target_link_libraries(conjugate_gradient PRIVATE glblas::glblas m)
glblas_add_test(example.conjugate_gradient COMMAND conjugate_gradient PROFILES gl33 gl43)
