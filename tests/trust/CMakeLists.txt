add_executable(glblas-trust scenario.cpp model.cpp random_calls.cpp)
target_link_libraries(glblas-trust PRIVATE glblas::glblas)

glblas_add_test(trust.randomCalls COMMAND glblas-trust randomCalls PROFILES gl33 gl43)
