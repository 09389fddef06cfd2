# A profile is the environment that makes Mesa act as one kind of driver. Other drivers ignore the MESA_ variables.
set(not_in_gl33 ARB_compute_shader ARB_texture_barrier NV_texture_barrier ARB_shader_storage_buffer_object
                ARB_shader_image_load_store ARB_gpu_shader5 ARB_copy_image)
list(TRANSFORM not_in_gl33 PREPEND "-GL_")
list(JOIN not_in_gl33 " " not_in_gl33)

set(GLBLAS_PROFILES gl33 gles30 gl43 gles31)
set(GLBLAS_PROFILE_gl33 GLBLAS_API=gl GLBLAS_PIPELINE=fragment "MESA_EXTENSION_OVERRIDE=${not_in_gl33}")
set(GLBLAS_PROFILE_gles30 GLBLAS_API=gles GLBLAS_PIPELINE=fragment MESA_GLES_VERSION_OVERRIDE=3.0)
set(GLBLAS_PROFILE_gl43 GLBLAS_API=gl GLBLAS_PIPELINE=compute)
set(GLBLAS_PROFILE_gles31 GLBLAS_API=gles GLBLAS_PIPELINE=compute MESA_GLES_VERSION_OVERRIDE=3.1
                          MESA_EXTENSION_OVERRIDE=-GL_EXT_buffer_storage)
# Only for tests that name it: fragment shaders that update a texture in place, behind a texture barrier.
set(GLBLAS_PROFILE_gl45 GLBLAS_API=gl GLBLAS_PIPELINE=fragment)
# Likewise: desktop OpenGL with no doubles.
set(GLBLAS_PROFILE_single_gl33 GLBLAS_API=gl GLBLAS_PIPELINE=fragment
                               "MESA_EXTENSION_OVERRIDE=${not_in_gl33} -GL_ARB_gpu_shader_fp64")
# Under another name llvmpipe counts as hardware, so groups with mail share a launch. One thread runs them in order.
set(GLBLAS_AS_HARDWARE force_gl_renderer=Disguised LP_NUM_THREADS=0)

# glblas_add_test(<name> COMMAND <command>... [PROFILES <profile>...] [ENVIRONMENT <variable=value>...]
#                 [LABELS <label>...] [SLOW])
# Adds <name>.<profile> for each profile: all four unless some are named. A SLOW test runs only in the slow preset.
function(glblas_add_test name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "SLOW" "" "COMMAND;PROFILES;ENVIRONMENT;LABELS")
  if(NOT arg_PROFILES)
    set(arg_PROFILES ${GLBLAS_PROFILES})
  endif()
  set(configurations)
  if(arg_SLOW)
    set(configurations CONFIGURATIONS Slow)
    list(APPEND arg_LABELS slow)
  endif()
  foreach(profile IN LISTS arg_PROFILES)
    add_test(NAME ${name}.${profile} ${configurations} COMMAND ${arg_COMMAND})
    set(environment GLBLAS_TEST_PROFILE=${profile} ${GLBLAS_PROFILE_${profile}} ${arg_ENVIRONMENT})
    set_tests_properties(${name}.${profile} PROPERTIES ENVIRONMENT "${environment}" LABELS "${arg_LABELS}")
  endforeach()
endfunction()
