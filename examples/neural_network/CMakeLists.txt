add_executable(neural_network neural_network.cpp)
target_link_libraries(neural_network PRIVATE glblas::glblas)
glblas_add_test(example.neural_network COMMAND neural_network PROFILES gl33 gl43)
