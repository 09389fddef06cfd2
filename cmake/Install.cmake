# Headers, and the files through which other builds find the libraries. Each target installs itself into the
# export set "glblas". All paths are relative, so that `cmake --install --prefix` and a moved tree both work.
include(CMakePackageConfigHelpers)

install(DIRECTORY include/ TYPE INCLUDE)
install(FILES LICENSE README.md CHANGELOG.md TYPE DOC)
install(DIRECTORY docs examples TYPE DOC PATTERN CMakeLists.txt EXCLUDE PATTERN readme EXCLUDE)

set(package_dir "${CMAKE_INSTALL_LIBDIR}/cmake/glblas")
install(EXPORT glblas NAMESPACE glblas:: FILE glblasConfig.cmake DESTINATION "${package_dir}")
write_basic_package_version_file(glblasConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES "${PROJECT_BINARY_DIR}/glblasConfigVersion.cmake" DESTINATION "${package_dir}")

file(RELATIVE_PATH lib_to_include "${CMAKE_INSTALL_FULL_LIBDIR}" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
foreach(module glblas glblas-blas)
  configure_file(${module}.pc.in ${module}.pc @ONLY)
  install(FILES "${PROJECT_BINARY_DIR}/${module}.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
endforeach()
