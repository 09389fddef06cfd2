# A user's project, in C alone. It finds an installed glblas, or fetches one if GLBLAS_URL is set.
cmake_minimum_required(VERSION 4.4)
project(consumer LANGUAGES C)
set(CMAKE_C_STANDARD 99)
set(CMAKE_C_EXTENSIONS OFF)
enable_testing()

if(GLBLAS_URL)
  include(FetchContent)
  FetchContent_Declare(glblas GIT_REPOSITORY "${GLBLAS_URL}" GIT_TAG "${GLBLAS_COMMIT}")
  FetchContent_MakeAvailable(glblas)
else()
  find_package(glblas 0.1 REQUIRED)
endif()

add_executable(conjugate_gradient conjugate_gradient.c)
target_link_libraries(conjugate_gradient PRIVATE glblas::glblas m)
add_test(NAME native COMMAND conjugate_gradient)

add_executable(drop_in drop_in.c)
target_link_libraries(drop_in PRIVATE glblas::blas)
add_test(NAME drop_in COMMAND drop_in)
