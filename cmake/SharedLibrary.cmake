# Versions and installs a shared library that exports only what the exports.map beside its sources lists.
function(glblas_shared_library target)
  set(exports "${CMAKE_CURRENT_SOURCE_DIR}/exports.map")
  # nodelete: worker threads, handles, and exit and fork handlers must outlive a dlclose.
  target_link_options(${target} PRIVATE "LINKER:--version-script=${exports}" "LINKER:-z,nodelete")
  set_target_properties(${target} PROPERTIES
    VERSION ${PROJECT_VERSION}
    SOVERSION ${PROJECT_VERSION_MAJOR}
    CXX_VISIBILITY_PRESET hidden
    VISIBILITY_INLINES_HIDDEN ON
    LINK_DEPENDS "${exports}")
  install(TARGETS ${target} EXPORT glblas)
endfunction()
