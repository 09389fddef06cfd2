pkg_check_modules(OpenBLAS REQUIRED IMPORTED_TARGET openblas)

# The loops over large arrays are all here. Optimising the other files takes longer than running them.
add_library(glblas_trials OBJECT device.cpp image.cpp referees.cpp sweep.cpp trial.cpp types.cpp widening.cpp)
target_link_libraries(glblas_trials PUBLIC glblas PkgConfig::OpenBLAS Threads::Threads)
target_compile_options(glblas_trials PRIVATE -O2 PUBLIC -fno-sanitize=enum)

add_library(glblas_routine_trials OBJECT routines.cpp)
target_link_libraries(glblas_routine_trials PUBLIC glblas_trials)
target_compile_options(glblas_routine_trials PRIVATE -O0)

file(GLOB cases CONFIGURE_DEPENDS *_test.cpp)
add_executable(glblas_accuracy ${cases})
target_link_libraries(glblas_accuracy PRIVATE glblas_trials glblas_routine_trials glblas_catch)
target_compile_options(glblas_accuracy PRIVATE -O0)

# add_accuracy_test(<name> <share> <filter> <tuning> <profile>... [EVERY_TYPE])
# Compiling shaders is most of the time. So the default run takes a share of each type's trials, another for each
# profile, and turns LLVM's optimiser off. The slow run takes them all, with the optimiser on. The types take turns at a
# routine whose share is small, unless EVERY_TYPE gives each of them one trial at least.
function(add_accuracy_test name share filter tuning)
  cmake_parse_arguments(PARSE_ARGV 4 arg EVERY_TYPE "" "")
  foreach(profile IN LISTS arg_UNPARSED_ARGUMENTS)
    string(REGEX MATCH "[0-9]+" seed ${profile})
    set(run COMMAND glblas_accuracy "${filter}" PROFILES ${profile}
            ENVIRONMENT GLBLAS_TUNING=${tuning} GLBLAS_TEST_SEED=${seed})
    glblas_add_test(${name} ${run} GLBLAS_TEST_ROUNDS=${share} GLBLAS_TEST_LEAST=$<BOOL:${arg_EVERY_TYPE}>
                    GALLIVM_PERF=nopt)
    glblas_add_test(${name}_all ${run} SLOW)
  endforeach()
endfunction()

set(tiny scratch_floats=4096,staging_floats=256,launch_texels=256,launch_multiplies=16384)
set(tunable "[profile],[sweep],[transfers]~[large]")
# OpenGL has four types to share its time among, and OpenGL ES two.
add_accuracy_test(accuracy 0.008 "~[.]" "" gl33 gl43 EVERY_TYPE)
add_accuracy_test(accuracy 0.02 "~[.]" "" gles30 gles31 EVERY_TYPE)
add_accuracy_test(accuracy_no_doubles 0.01 "[profile],[types],[refusals]~[overlap],[sweep][gemm],[sweep][nrm2]" ""
                  single_gl33)
add_accuracy_test(accuracy_hopper 0.005 "[profile],[sweep]" hopper gl43)
add_accuracy_test(accuracy_groups 0.1 "[profile],[groups]" "" gl43)
add_accuracy_test(accuracy_few_registers 0.01 "[profile],[sweep][level2],[sweep][level3]" mali gles31)
add_accuracy_test(accuracy_midgard 0.015 "[profile],[sweep][trsv],[sweep][tpsv],[sweep][trsm]" midgard gles30)
add_accuracy_test(accuracy_streaks 0.25 "[profile],[streaks]" "" gl43)
add_accuracy_test(accuracy_chunked 0.005 "${tunable}" ${tiny} gl43)
add_accuracy_test(accuracy_gpu_chunked 0.005 "${tunable}" gpu,${tiny} gl45)
set(mail COMMAND glblas_accuracy [mail] PROFILES gl43 ENVIRONMENT ${GLBLAS_AS_HARDWARE})
glblas_add_test(accuracy_mail ${mail} GLBLAS_TEST_ROUNDS=0.25 GALLIVM_PERF=nopt)
glblas_add_test(accuracy_mail_all ${mail} SLOW)
glblas_add_test(accuracy_groups_all SLOW COMMAND glblas_accuracy [profile],[groups] PROFILES gles31)
glblas_add_test(accuracy_gpu SLOW COMMAND glblas_accuracy ENVIRONMENT GLBLAS_TUNING=gpu PROFILES gl33 gles31)
