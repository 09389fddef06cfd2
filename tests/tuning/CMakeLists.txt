# Accuracy trials in a program that also sees which kernels ran.
add_executable(tuning_test tuning_test.cpp ../compilers/recorder.cpp ../trust/spy.cpp
                           "${PROJECT_SOURCE_DIR}/src/runtime/tile_tuning.cpp")
target_include_directories(tuning_test PRIVATE ../trust "${PROJECT_SOURCE_DIR}/src")
target_link_libraries(tuning_test PRIVATE glblas_trials glblas_routine_trials glblas_catch PkgConfig::Epoxy ${CMAKE_DL_LIBS})
target_compile_options(tuning_test PRIVATE -O0)

glblas_add_test(tuning.tiles COMMAND tuning_test [tiles] PROFILES gl43
                ENVIRONMENT GLBLAS_TEST_SEED=43 GLBLAS_TEST_ROUNDS=0.125 GALLIVM_PERF=nopt)
glblas_add_test(tuning.tiles_all COMMAND tuning_test [tiles] PROFILES gl43 SLOW)
# One of the fields chooses the pipeline.
glblas_add_test(tuning.fields COMMAND tuning_test [fields] PROFILES gl43 ENVIRONMENT GLBLAS_PIPELINE= GALLIVM_PERF=nopt
                GLBLAS_TEST_TYPES=s)
