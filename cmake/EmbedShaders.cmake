# Script mode: turns the files under SHADER_DIR into embedded_shaders.{h,cpp} in OUTPUT_DIR.
# shaders/operators/add_scaled.glsl becomes glblas::shaders::operators_add_scaled, with the name "addScaled".
cmake_minimum_required(VERSION 4.4)
file(GLOB_RECURSE files RELATIVE "${SHADER_DIR}" "${SHADER_DIR}/*.glsl")
foreach(file IN LISTS files)
  string(REGEX REPLACE "\\.glsl$" "" name "${file}")
  string(MAKE_C_IDENTIFIER "${name}" name)
  cmake_path(GET file STEM stem)
  while(stem MATCHES "(.*)_(.)(.*)")
    string(TOUPPER "${CMAKE_MATCH_2}" capital)
    set(stem "${CMAKE_MATCH_1}${capital}${CMAKE_MATCH_3}")
  endwhile()
  file(READ "${SHADER_DIR}/${file}" text)
  string(APPEND declarations "extern const ShaderFile ${name};\n")
  string(APPEND definitions "const ShaderFile ${name}{R\"glsl(${text})glsl\", \"${stem}\"};\n")
endforeach()

# file(CONFIGURE) leaves an unchanged header alone, so editing a shader recompiles one file.
file(CONFIGURE OUTPUT "${OUTPUT_DIR}/embedded_shaders.h" @ONLY CONTENT
     "#pragma once\n#include \"core/shader_file.h\"\nnamespace glblas::shaders {\n@declarations@}\n")
file(WRITE "${OUTPUT_DIR}/embedded_shaders.cpp"
     "#include \"embedded_shaders.h\"\nnamespace glblas::shaders {\n${definitions}}\n")
