add_executable(kernels_test compile_test.cpp cpp_header_test.cpp device_test.cpp element_test.cpp event_test.cpp
                            host_memory_test.cpp loop_test.cpp reduction_test.cpp size_test.cpp)
target_link_libraries(kernels_test PRIVATE glblas::glblas glblas_catch)
# Parsing Catch2 costs more than any one of these files.
set_target_properties(kernels_test PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_compile_options(kernels_test PRIVATE -O0)
# Most of the time goes to compiling shaders, which llvmpipe does sooner with LLVM's optimiser off.
glblas_add_test(kernels COMMAND kernels_test ENVIRONMENT GALLIVM_PERF=nopt)
glblas_add_test(kernels.no_device_clock COMMAND kernels_test "*event*" PROFILES gles30
                ENVIRONMENT GALLIVM_PERF=nopt MESA_EXTENSION_OVERRIDE=-GL_EXT_disjoint_timer_query)

# add_info_test(<name> <expected output> [<variable=value>...])
function(add_info_test name expected)
  add_test(NAME info.${name} COMMAND glblas-info)
  set_tests_properties(info.${name} PROPERTIES
    PASS_REGULAR_EXPRESSION "${expected}" FAIL_REGULAR_EXPRESSION FAILED ENVIRONMENT "${ARGN}")
endfunction()
add_info_test(lists "\\* [0-9]+: .*\\(default\\).*fragment pipeline +self-check passed")
add_info_test(types "types +float, complex float\n +no double +[^\n]*OpenGL[^\n]*\n +no complex double "
              GLBLAS_API=gles GALLIVM_PERF=nopt)
add_info_test(unknown_device "GLBLAS_DEVICE.*abacus.*  0: " GLBLAS_DEVICE=abacus GALLIVM_PERF=nopt)
add_info_test(no_driver "apt install" "__EGL_VENDOR_LIBRARY_FILENAMES=${CMAKE_CURRENT_BINARY_DIR}/none.json")
