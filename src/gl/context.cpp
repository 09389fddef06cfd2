#include "gl/context.h"

#include <epoxy/egl.h>

#include <array>
#include <mutex>
#include <vector>

#include "core/error.h"
#include "gl/displays.h"

namespace glblas::gl {
namespace {

/// Opening a device sets function pointers, so they open one at a time.
std::mutex openingMutex;
/// Of this thread's context.
thread_local ResetQuery resetQuery = nullptr;

EGLContext createVersion(EGLDisplay display, EGLConfig config, bool gles, EGLint version) {
  std::vector<EGLint> attributes{EGL_CONTEXT_MAJOR_VERSION, version / 10, EGL_CONTEXT_MINOR_VERSION,
                                 version % 10};
  if (!gles) {
    attributes.insert(attributes.end(),
                      {EGL_CONTEXT_OPENGL_PROFILE_MASK, EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT});
  }
  // Without reset notification, a device reset would look like success.
  std::vector<EGLint> notifying = attributes;
  notifying.insert(notifying.end(), {gles ? EGL_CONTEXT_OPENGL_RESET_NOTIFICATION_STRATEGY_EXT
                                          : EGL_CONTEXT_OPENGL_RESET_NOTIFICATION_STRATEGY_KHR,
                                     EGL_LOSE_CONTEXT_ON_RESET, EGL_NONE});
  EGLContext context = eglCreateContext(display, config, EGL_NO_CONTEXT, notifying.data());
  if (context != EGL_NO_CONTEXT) return context;
  attributes.push_back(EGL_NONE);
  return eglCreateContext(display, config, EGL_NO_CONTEXT, attributes.data());
}

EGLContext createContext(EGLDisplay display, bool gles) {
  if (eglBindAPI(gles ? EGL_OPENGL_ES_API : EGL_OPENGL_API) == EGL_FALSE) return EGL_NO_CONTEXT;
  const std::vector<EGLint> wanted{EGL_SURFACE_TYPE, 0, EGL_RENDERABLE_TYPE,
                                   gles ? EGL_OPENGL_ES3_BIT : EGL_OPENGL_BIT, EGL_NONE};
  EGLConfig config = nullptr;
  EGLint configs = 0;
  if (eglChooseConfig(display, wanted.data(), &config, 1, &configs) == EGL_FALSE || configs == 0) {
    return EGL_NO_CONTEXT;
  }
  // NVIDIA gives exactly the version asked for, so each one that adds something is tried, newest first.
  for (const EGLint version : gles ? std::array{32, 31, 30} : std::array{45, 43, 33}) {
    EGLContext context = createVersion(display, config, gles, version);
    if (context != EGL_NO_CONTEXT) return context;
  }
  return EGL_NO_CONTEXT;
}

bool matches(const Settings& settings, int index, const Capabilities& device) {
  if (settings.device.empty()) return !device.driver.isSoftware;
  if (const auto wanted = parseInteger(settings.device)) return *wanted == index;
  return normalized(device.renderer).contains(settings.device) ||
         normalized(device.vendor).contains(settings.device);
}

[[noreturn]] void failAsLost(const char* activity) {
  fail(GLBLAS_STATUS_EXECUTION_FAILED, "the device was reset or lost while ", activity);
}

void check(const char* activity, glblasStatus_t whenOutOfMemory) {
  GLenum error = glGetError();
  if (error == GL_NO_ERROR) return;
  // A driver may hold a flag for each kind of error, and a lack of memory must not hide another.
  if (error == GL_OUT_OF_MEMORY) error = glGetError();
  if (error == GL_NO_ERROR || error == GL_OUT_OF_MEMORY)
    fail(whenOutOfMemory, "the device ran out of memory while ", activity);
  if (error == GL_CONTEXT_LOST) failAsLost(activity);
  fail(GLBLAS_STATUS_EXECUTION_FAILED, "the driver reported GL error ", error, " while ", activity);
}

}  // namespace

std::unique_ptr<Context> Context::tryOpen(void* display, glblasApi_t api) {
  // The display is never terminated: that would kill the application's contexts on it too.
  EGLint major = 0;
  EGLint minor = 0;
  if (eglInitialize(display, &major, &minor) == EGL_FALSE) return nullptr;
  if (10 * major + minor < 15 && !epoxy_has_egl_extension(display, "EGL_KHR_surfaceless_context"))
    return nullptr;
  for (const bool gles : {false, true}) {
    if (api == (gles ? GLBLAS_API_GL : GLBLAS_API_GLES)) continue;
    const EntryPoints library =
        gles ? EntryPoints{"libGLESv2.so.2"} : EntryPoints{"libOpenGL.so.0", "libGL.so.1"};
    if (!library.isLoaded()) continue;
    auto context = std::make_unique<Context>(display);
    context->context_ = createContext(display, gles);
    if (context->context_ == EGL_NO_CONTEXT) continue;
    if (eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context->context_) == EGL_FALSE) continue;
    std::optional<Capabilities> found = queryCapabilities(library, gles);
    if (!found) continue;
    resetQuery = found->resetQuery;
    context->capabilities_ = std::move(*found);
    return context;
  }
  return nullptr;
}

std::unique_ptr<Context> Context::open(const Settings& settings) {
  const std::scoped_lock lock(openingMutex);
  std::string seen;
  void* firstUsable = nullptr;
  int index = 0;
  std::vector<void*> displays = findDisplays();
  for (void* display : displays) {
    // With one display and no wish there is nothing to compare, so it is opened once.
    const bool isOnlyChoice = settings.device.empty() && firstUsable == nullptr && display == displays.back();
    std::unique_ptr<Context> context = tryOpen(display, settings.api);
    if (!context) continue;
    context->deviceIndex_ = index;
    if (isOnlyChoice || matches(settings, index, context->capabilities_)) return context;
    seen += concat(index == 0 ? "" : ", ", index, " (", context->capabilities_.renderer, ")");
    if (index++ == 0) firstUsable = display;
  }
  if (firstUsable != nullptr && !settings.device.empty()) {
    refuse("the device setting (GLBLAS_DEVICE) is \"", settings.device,
           "\", but must be the index or part of the name of one of: ", seen);
  }
  std::unique_ptr<Context> context = firstUsable == nullptr ? nullptr : tryOpen(firstUsable, settings.api);
  if (context) return context;
  failWithoutDriver(settings.api == GLBLAS_API_GL ? "no driver offers OpenGL 3.3 without a display"
                    : settings.api == GLBLAS_API_GLES
                        ? "no driver offers OpenGL ES 3.0 with float render targets"
                        : "no driver offers OpenGL 3.3 or OpenGL ES 3.0 without a display");
}

int Context::countDevices(glblasApi_t api) {
  const std::scoped_lock lock(openingMutex);
  int count = 0;
  for (void* display : findDisplays()) count += tryOpen(display, api) ? 1 : 0;
  return count;
}

Context::~Context() {
  // After the application's eglTerminate, releasing the context frees it, and its name may go to another.
  if (context_ != EGL_NO_CONTEXT) eglDestroyContext(display_, context_);
  eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
  eglReleaseThread();
}

void leaveContext() {
  eglReleaseThread();
}

void checkErrors(const char* activity) {
  check(activity, GLBLAS_STATUS_EXECUTION_FAILED);
}

void checkAllocation(const char* activity) {
  check(activity, GLBLAS_STATUS_ALLOC_FAILED);
}

void checkReset(const char* activity) {
  if (resetQuery != nullptr && resetQuery() != GL_NO_ERROR) failAsLost(activity);
}

void checkResults(const char* activity) {
  checkReset(activity);
  checkErrors(activity);
}

void flush() {
  glFlush();
  checkErrors("sending commands");
}

}  // namespace glblas::gl
