// The EGL displays that need no window system.
#pragma once

#include <vector>

namespace glblas::gl {

/// One EGLDisplay for each device, hardware first, not yet initialised. Fails with no EGL or no driver.
std::vector<void*> findDisplays();

/// Fails with a sentence on what to install.
[[noreturn]] void failWithoutDriver(const char* cause);

}  // namespace glblas::gl
