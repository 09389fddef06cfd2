# Each script reaches glblas by one of the ways that users do, in a temporary folder outside the checkout.
set(environment "SOURCE_DIR=${PROJECT_SOURCE_DIR}" "BUILD_DIR=${PROJECT_BINARY_DIR}" "LIB_DIR=${CMAKE_INSTALL_LIBDIR}"
                "CC=${CMAKE_C_COMPILER}" "CXX=${CMAKE_CXX_COMPILER}" "CMAKE_GENERATOR=${CMAKE_GENERATOR}")
foreach(way symbols entry_points installed debian missing_packages readme fetch_content)
  add_test(NAME package.${way} COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/${way}.sh")
  set_tests_properties(package.${way} PROPERTIES ENVIRONMENT "${environment}" LABELS package SKIP_RETURN_CODE 77)
endforeach()
# Both write an install manifest into the build folder.
set_tests_properties(package.installed package.debian PROPERTIES RESOURCE_LOCK install_manifest)
