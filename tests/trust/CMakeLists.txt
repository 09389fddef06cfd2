add_library(glblas_scenarios OBJECT scenario.cpp spy.cpp injection.cpp)
target_link_libraries(glblas_scenarios PUBLIC glblas::glblas PkgConfig::Epoxy Threads::Threads ${CMAKE_DL_LIBS})

add_executable(glblas-trust driver_faults.cpp endings.cpp launches.cpp misuse.cpp model.cpp random_calls.cpp
                            region.cpp resources.cpp steps.cpp surroundings.cpp threads.cpp)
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

add_library(glblas_trust_vendor SHARED vendor_library.cpp)
set_target_properties(glblas_trust_vendor PROPERTIES OUTPUT_NAME EGL_nvidia SOVERSION 0
                      LIBRARY_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}/vendor")
add_dependencies(glblas-trust glblas_trust_vendor)

add_library(glblas_trust_lossy MODULE lossy_driver.cpp)
target_link_libraries(glblas_trust_lossy PRIVATE PkgConfig::Epoxy)
# LD_PRELOAD cannot hold a path with a space, so it gets a name.
set(lossy "LD_LIBRARY_PATH=${CMAKE_LIBRARY_OUTPUT_DIRECTORY}" LD_PRELOAD=libglblas_trust_lossy.so)

add_dependencies(sanitized_tests glblas-trust glblas-trust-host)

# add_scenarios(<scenario>... [PROGRAM <target>] [PROFILES <profile>...] [ENVIRONMENT <variable=value>...] [LABELS <label>...] [SLOW])
function(add_scenarios)
  cmake_parse_arguments(PARSE_ARGV 0 arg "SLOW" "PROGRAM" "PROFILES;ENVIRONMENT;LABELS")
  if(NOT arg_PROGRAM)
    set(arg_PROGRAM glblas-trust)
  endif()
  if(arg_SLOW)
    set(slow SLOW)
  endif()
  foreach(scenario IN LISTS arg_UNPARSED_ARGUMENTS)
    glblas_add_test(trust.${scenario} COMMAND ${arg_PROGRAM} ${scenario} PROFILES ${arg_PROFILES}
                    ENVIRONMENT ${arg_ENVIRONMENT} "TSAN_OPTIONS=suppressions='${CMAKE_CURRENT_SOURCE_DIR}/mesa.tsan'"
                    LABELS ${arg_LABELS} ${slow})
  endforeach()
endfunction()

set(both gl33 gl43)
# A label for tests that look for leaks and stray accesses, which ThreadSanitizer would only slow down.
if(NOT CMAKE_CXX_FLAGS MATCHES "sanitize=thread")
  set(sanitize_memory sanitize)
endif()

add_scenarios(misuse PROFILES gl43 LABELS sanitize)
add_scenarios(missingDoubles PROFILES gles30)
add_scenarios(sharedDisplay floatModeUnchanged PROFILES gl43 gles30 LABELS ${sanitize_memory})
add_scenarios(threads PROFILES ${both} LABELS sanitize)
add_scenarios(lostContext PROFILES gl43 LABELS sanitize)
add_scenarios(lostContext PROFILES gl33)
add_scenarios(resetOnOlderDriver PROFILES gl33 gles30)
add_scenarios(deviceOutOfMemory failedCompile PROFILES ${both} LABELS ${sanitize_memory})
add_scenarios(hostOutOfMemory PROGRAM glblas-trust-host PROFILES gl43 LABELS ${sanitize_memory})
add_scenarios(hostOutOfMemory PROGRAM glblas-trust-host PROFILES gl33 SLOW)
add_scenarios(exactVersion fullDevice PROFILES gl43 LABELS ${sanitize_memory})
# Nearly all of its time is compiling, which these settings cut.
add_scenarios(randomCalls PROFILES gl33 LABELS ${sanitize_memory} ENVIRONMENT GALLIVM_PERF=nopt GLBLAS_TEST_CALLS=1500)
add_scenarios(randomCalls PROFILES gl43 ENVIRONMENT GALLIVM_PERF=nopt GLBLAS_TUNING=map_repeat=1)
add_scenarios(boundedWorkspace shortSubmissions noCompilePerSize backPressure PROFILES ${both})
add_scenarios(noDisplay forkBeforeUse forkWhileOthersCall signalsLeftAlone cancelledThread PROFILES gl43)
add_scenarios(mallocOverhead staleAddress PROFILES gl43)
add_scenarios(barriersMatchHazards forgottenAccessesAreOrdered failedSharedLaunchIsReported PROFILES gl43)
add_scenarios(hazardsCrossTypes PROFILES gl43)
add_scenarios(reusedMailboxesAreOrdered unknownDriverGetsFullBarriers PROFILES gl43 ENVIRONMENT ${GLBLAS_AS_HARDWARE})
add_scenarios(streaksShareLaunches PROFILES gl43 LABELS ${sanitize_memory})
# Handing each small pass to llvmpipe's threads would take most of the time.
add_scenarios(flatOverHandles flatOverCalls PROFILES gl43 ENVIRONMENT LP_NUM_THREADS=0)
# Without Mesa's cache, the compiler is at work when the process ends.
add_scenarios(returnWhileOthersCall callFromOldExitHandler PROFILES gl33 LABELS sanitize
              ENVIRONMENT MESA_SHADER_CACHE_DISABLE=true)
add_scenarios(returnWithWorkQueued exitFromAnotherThread exitFromSignalHandler callFromNewExitHandler
              firstCallFromExitHandler forkAfterUse PROFILES gl43 ENVIRONMENT MESA_SHADER_CACHE_DISABLE=true)
add_scenarios(childSparesDriver PROFILES gl43 ENVIRONMENT LD_LIBRARY_PATH=vendor)
add_scenarios(mainThreadExits terminatedDisplay PROFILES gl43 gles30)
add_scenarios(resultNeverArrives downloadNeverArrives fewAddresses crowdedCores childOfAnotherThreadExits PROFILES gl43)
add_scenarios(programNeverRuns PROFILES ${both} ENVIRONMENT ${GLBLAS_AS_HARDWARE})
add_scenarios(largestAllocationIsReal PROFILES gl43 gles30)
add_scenarios(smallGroupsSumEveryColumn PROFILES gles31 ENVIRONMENT GALLIVM_PERF=nopt)
add_scenarios(emulatedDoublesGetNoTiles PROFILES gl43 ENVIRONMENT "force_gl_renderer=Intel (TGL GT2)" GALLIVM_PERF=nopt)
add_scenarios(smallPassesAreScissored PROFILES gl45)
add_scenarios(zinkGetsShortBatches PROFILES gl33 ENVIRONMENT "force_gl_renderer=zink (llvmpipe)" GALLIVM_PERF=nopt)
add_scenarios(lossyPipelineIsAvoided PROFILES gl43 ENVIRONMENT ${lossy} GLBLAS_TEST_LOSSY_SHADERS=imageStore)

# add_lossy_check(<name> <word in the shaders> <what glblas-info finds> [<variable=value>...])
function(add_lossy_check name word finding)
  glblas_add_test(trust.${name} COMMAND glblas-info PROFILES gl43
                  ENVIRONMENT ${lossy} GLBLAS_TEST_LOSSY_SHADERS=${word} ${ARGN})
  set_tests_properties(trust.${name}.gl43 PROPERTIES
                       PASS_REGULAR_EXPRESSION "fragment pipeline +self-check FAILED: [^\n]*${finding}")
endfunction()
add_lossy_check(lossyDriverIsRefused main "changes the bits")
add_lossy_check(lostLowWordsAreFound packDouble2x32 "in double, axpy")
add_lossy_check(roughQuotientsAreFound packDouble2x32 "in double, tbsv" "GLBLAS_TEST_ROUGH=1.0 / divisor")
add_lossy_check(roughRootsAreFound packDouble2x32 "in double, nrm2" "GLBLAS_TEST_ROUGH=sqrt(square)")
add_lossy_check(wrongComplexProductsAreFound timesI "in complex float, axpy" "GLBLAS_TEST_ROUGH=timesI(packet)")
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
