add_library(glblas_scenarios OBJECT scenario.cpp spy.cpp injection.cpp)
target_link_libraries(glblas_scenarios PUBLIC glblas::glblas PkgConfig::Epoxy Threads::Threads ${CMAKE_DL_LIBS})

add_executable(glblas-trust driver_faults.cpp endings.cpp misuse.cpp model.cpp random_calls.cpp resources.cpp
                            surroundings.cpp threads.cpp)
target_link_libraries(glblas-trust PRIVATE glblas_scenarios)
add_executable(glblas-trust-host host_faults.cpp)
target_link_libraries(glblas-trust-host PRIVATE glblas_scenarios)

add_library(glblas_trust_plugin MODULE plugin.cpp)
target_link_libraries(glblas_trust_plugin PRIVATE glblas::glblas)
add_executable(glblas-trust-plugin plugin_host.cpp)
target_compile_definitions(glblas-trust-plugin PRIVATE PLUGIN_FILE_NAME="$<TARGET_FILE_NAME:glblas_trust_plugin>")
target_link_libraries(glblas-trust-plugin PRIVATE ${CMAKE_DL_LIBS})
set_target_properties(glblas-trust-plugin PROPERTIES BUILD_RPATH "${CMAKE_LIBRARY_OUTPUT_DIRECTORY}")
add_dependencies(glblas-trust-plugin glblas_trust_plugin)

add_dependencies(sanitized_tests glblas-trust glblas-trust-host)

# add_scenarios(<scenario>... [PROGRAM <target>] [PROFILES <profile>...] [ENVIRONMENT <variable=value>...] [LABELS <label>...])
function(add_scenarios)
  cmake_parse_arguments(PARSE_ARGV 0 arg "" "PROGRAM" "PROFILES;ENVIRONMENT;LABELS")
  if(NOT arg_PROGRAM)
    set(arg_PROGRAM glblas-trust)
  endif()
  foreach(scenario IN LISTS arg_UNPARSED_ARGUMENTS)
    glblas_add_test(trust.${scenario} COMMAND ${arg_PROGRAM} ${scenario} PROFILES ${arg_PROFILES}
                    ENVIRONMENT ${arg_ENVIRONMENT} LABELS ${arg_LABELS})
  endforeach()
endfunction()

add_scenarios(misuse sharedDisplay floatModeUnchanged)
add_scenarios(randomCalls boundedWorkspace shortSubmissions noCompilePerSize backPressure PROFILES gl33 gl43)
add_scenarios(deviceOutOfMemory lostContext failedCompile threads PROFILES gl33 gl43 LABELS sanitize)
add_scenarios(hostOutOfMemory PROGRAM glblas-trust-host PROFILES gl33 gl43 LABELS sanitize)
add_scenarios(returnWithWorkQueued returnWhileOthersCall exitFromAnotherThread exitFromSignalHandler
              callFromOldExitHandler callFromNewExitHandler firstCallFromExitHandler forkAfterUse
              PROFILES gl33 gl43 ENVIRONMENT MESA_SHADER_CACHE_DISABLE=true)
add_scenarios(noDisplay exactVersion fullDevice forkBeforeUse signalsLeftAlone cancelledThread mallocOverhead
              flatOverHandles flatOverCalls PROFILES gl43)
add_scenarios(plugin PROGRAM glblas-trust-plugin PROFILES gl43)

# A file that is no library hides the real one from the loader.
foreach(file no-egl/libEGL.so.1 no-gl/libOpenGL.so.0 no-gl/libGL.so.1 no-gl/libGLESv2.so.2)
  file(WRITE "${CMAKE_CURRENT_BINARY_DIR}/${file}" "")
endforeach()
glblas_add_test(trust.noEgl COMMAND glblas-trust noDriver PROFILES gl43 ENVIRONMENT LD_LIBRARY_PATH=no-egl)
glblas_add_test(trust.noGl COMMAND glblas-trust noDriver PROFILES gl43 gles30 ENVIRONMENT LD_LIBRARY_PATH=no-gl)
add_scenarios(noDriver PROFILES gl43 ENVIRONMENT __EGL_VENDOR_LIBRARY_FILENAMES=/nonexistent)

get_directory_property(tests TESTS)
set_tests_properties(${tests} PROPERTIES TIMEOUT 300)
