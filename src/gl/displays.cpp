#include "gl/displays.h"

#include <epoxy/egl.h>

#include <algorithm>

#include "core/error.h"
#include "gl/entry_points.h"

namespace glblas::gl {
namespace {

std::vector<EGLDeviceEXT> findDevices() {
  EGLint count = 0;
  if (eglQueryDevicesEXT(0, nullptr, &count) == EGL_FALSE || count <= 0) return {};
  std::vector<EGLDeviceEXT> devices(static_cast<size_t>(count));
  if (eglQueryDevicesEXT(count, devices.data(), &count) == EGL_FALSE) return {};
  devices.resize(static_cast<size_t>(count));
  std::stable_partition(devices.begin(), devices.end(), [](EGLDeviceEXT device) {
    const char* extensions = eglQueryDeviceStringEXT(device, EGL_EXTENSIONS);
    return extensions == nullptr || !std::string_view(extensions).contains("EGL_MESA_device_software");
  });
  return devices;
}

}  // namespace

void failWithoutDriver(const char* cause) {
  fail(GLBLAS_STATUS_NO_DEVICE, cause,
       "; install your GPU's OpenGL driver, or Mesa (on Debian and Ubuntu: apt install libegl1 libopengl0 "
       "libgles2 libegl-mesa0 libgl1-mesa-dri)");
}

std::vector<void*> findDisplays() {
  const EntryPoints egl{"libEGL.so.1"};
  if (!egl.isLoaded() ||
      !BINDS(egl, eglGetProcAddress, eglBindAPI, eglChooseConfig, eglCreateContext, eglDestroyContext,
             eglGetDisplay, eglInitialize, eglMakeCurrent, eglQueryString, eglReleaseThread)) {
    failWithoutDriver("libEGL.so.1 could not be loaded");
  }
  const auto offers = [&](const char* platform) {
    return epoxy_has_egl_extension(EGL_NO_DISPLAY, platform) && BINDS(egl, eglGetPlatformDisplayEXT);
  };
  std::vector<void*> displays;
  if (offers("EGL_EXT_platform_device") && BINDS(egl, eglQueryDevicesEXT, eglQueryDeviceStringEXT)) {
    for (EGLDeviceEXT device : findDevices()) {
      displays.push_back(eglGetPlatformDisplayEXT(EGL_PLATFORM_DEVICE_EXT, device, nullptr));
    }
  }
  if (displays.empty() && offers("EGL_MESA_platform_surfaceless")) {
    displays.push_back(eglGetPlatformDisplayEXT(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr));
  }
  // Vendors' embedded drivers have neither platform, and their default display needs no window system.
  if (displays.empty()) displays.push_back(eglGetDisplay(EGL_DEFAULT_DISPLAY));
  std::erase(displays, EGL_NO_DISPLAY);
  if (displays.empty()) failWithoutDriver("EGL found no driver");
  return displays;
}

}  // namespace glblas::gl
