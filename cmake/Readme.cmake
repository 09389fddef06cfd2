# glblas_readme_program(<file> <variable>) writes the C program in README.md to the file, and sets the variable to
# the line that the program's "Prints" comment promises.
function(glblas_readme_program file variable)
  set(readme "${PROJECT_SOURCE_DIR}/README.md")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${readme}")
  file(READ "${readme}" text)
  if(NOT text MATCHES "```c\n([^`]+// Prints ([^\n]+)[^`]+)```")
    message(FATAL_ERROR "README.md has no C program with a \"// Prints\" comment")
  endif()
  set(${variable} "${CMAKE_MATCH_2}" PARENT_SCOPE)
  set(program "${CMAKE_MATCH_1}")
  file(CONFIGURE OUTPUT "${file}" CONTENT "@program@" @ONLY)
endfunction()
