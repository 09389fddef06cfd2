# Script mode: turns the files under SHADER_DIR into embedded_shaders.{h,cpp} in OUTPUT_DIR.
# shaders/map/copy.glsl becomes glblas::shaders::map_copy.
cmake_minimum_required(VERSION 3.21)
file(GLOB_RECURSE files RELATIVE "${SHADER_DIR}" "${SHADER_DIR}/*.glsl")
foreach(file IN LISTS files)
  string(REGEX REPLACE "\\.glsl$" "" name "${file}")
  string(MAKE_C_IDENTIFIER "${name}" name)
  file(READ "${SHADER_DIR}/${file}" text)
  string(APPEND declarations "extern const ShaderFile ${name};\n")
  string(APPEND definitions "const ShaderFile ${name}{R\"glsl(${text})glsl\"};\n")
endforeach()

# file(CONFIGURE) leaves an unchanged header alone, so editing a shader recompiles one file.
file(CONFIGURE OUTPUT "${OUTPUT_DIR}/embedded_shaders.h" @ONLY CONTENT
     "#pragma once\n#include \"core/shader_file.h\"\nnamespace glblas::shaders {\n@declarations@}\n")
file(WRITE "${OUTPUT_DIR}/embedded_shaders.cpp"
     "#include \"embedded_shaders.h\"\nnamespace glblas::shaders {\n${definitions}}\n")
