find_package(Catch2 REQUIRED)
include(Profiles.cmake)

# Link this for Catch2's main() and for "support/catch.h".
add_library(glblas_catch INTERFACE)
target_include_directories(glblas_catch INTERFACE .)
target_compile_definitions(glblas_catch INTERFACE CATCH_MAJOR_VERSION=${Catch2_VERSION_MAJOR})
if(Catch2_VERSION_MAJOR GREATER_EQUAL 3)
  target_link_libraries(glblas_catch INTERFACE Catch2::Catch2WithMain)
else()
  add_library(glblas_catch_main STATIC support/catch_main.cpp)
  target_compile_options(glblas_catch_main PRIVATE -O0)
  target_link_libraries(glblas_catch_main PUBLIC Catch2::Catch2)
  target_link_libraries(glblas_catch INTERFACE glblas_catch_main)
endif()

# Each folder is one suite.
set(GLBLAS_TEST_SUITES "*" CACHE STRING "The folders of tests/ to build, as a list")
list(TRANSFORM GLBLAS_TEST_SUITES APPEND /CMakeLists.txt OUTPUT_VARIABLE patterns)
file(GLOB suites CONFIGURE_DEPENDS ${patterns})
foreach(suite IN LISTS suites)
  cmake_path(GET suite PARENT_PATH folder)
  add_subdirectory("${folder}")
endforeach()
