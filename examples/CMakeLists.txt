include("${PROJECT_SOURCE_DIR}/tests/Profiles.cmake")
include_directories(.)

# Each folder is one example, which checks its own result and is also a test.
file(GLOB examples CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(example IN LISTS examples)
  cmake_path(GET example PARENT_PATH folder)
  add_subdirectory("${folder}")
endforeach()
