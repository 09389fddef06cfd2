# The layers that need no driver, with every type of element.
add_executable(core_test core_test.cpp)
target_link_libraries(core_test PRIVATE glblas_common glblas_catch ${CMAKE_DL_LIBS})
target_compile_options(core_test PRIVATE -O0)
add_test(NAME core COMMAND core_test)
