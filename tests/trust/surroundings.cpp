// What the library needs from the process around it, and what it leaves alone there.
#include <pthread.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <array>
#include <cfenv>
#include <cmath>
#include <csignal>
#include <cstdlib>
#include <fstream>
#include <thread>

#include "scenario.h"
#include "spy.h"

#ifdef __SSE__
#include <xmmintrin.h>
#endif

namespace trust {
namespace {

SCENARIO(noDisplay) {
  for (const char* name :
       {"DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "EGL_PLATFORM", "LIBGL_ALWAYS_SOFTWARE"})
    unsetenv(name);
  expectWorking(create());
}

/// Its environment hides the driver, libEGL or the GL libraries.
SCENARIO(noDriver) {
  for (int attempt = 0; attempt < 2; ++attempt) {
    glblasHandle_t handle = &attempt;
    EXPECT_FAILS(glblasCreate(&handle, 0, 0), NO_DEVICE, "apt install");
    EXPECT(handle == nullptr);
  }
  int count = -1;
  EXPECT_FAILS(glblasGetDeviceCount(&count), NO_DEVICE, "apt install");
  EXPECT(count == 0);
  OK(glblasSync());
}

/// The application's own context, on the display that the library will use.
EGLContext makeOwnContextCurrent() {
  EGLDeviceEXT device = nullptr;
  EGLint count = 0;
  EXPECT(eglQueryDevicesEXT(1, &device, &count) == EGL_TRUE && count == 1);
  EGLDisplay display = eglGetPlatformDisplayEXT(EGL_PLATFORM_DEVICE_EXT, device, nullptr);
  EXPECT(eglInitialize(display, nullptr, nullptr) == EGL_TRUE);
  EXPECT(eglBindAPI(EGL_OPENGL_API) == EGL_TRUE);
  EGLContext context = eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, nullptr);
  EXPECT(eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context) == EGL_TRUE);
  return context;
}

SCENARIO(sharedDisplay) {
  EGLContext own = makeOwnContextCurrent();
  GLuint buffer = 0;
  glGenBuffers(1, &buffer);
  glBindBuffer(GL_ARRAY_BUFFER, buffer);
  const Floats values{5, 6, 7, 8};
  glBufferData(GL_ARRAY_BUFFER, 4 * sizeof(float), values.data(), GL_STATIC_DRAW);

  glblasHandle_t first = create();
  glblasHandle_t second = create();
  const float* kept = upload(second, values);
  expectWorking(first);
  OK(glblasDestroy(first));
  int devices = 0;
  OK(glblasGetDeviceCount(&devices));
  EXPECT(download(kept, 4) == values);
  OK(glblasDestroy(second));

  EXPECT(eglGetCurrentContext() == own && eglQueryAPI() == EGL_OPENGL_API);
  EXPECT(eglQueryString(eglGetCurrentDisplay(), EGL_VERSION) != nullptr);
  Floats read(4);
  glGetBufferSubData(GL_ARRAY_BUFFER, 0, 4 * sizeof(float), read.data());
  EXPECT(read == values && glGetError() == GL_NO_ERROR);
}

std::array<unsigned, 3> floatMode() {
  unsigned control = 0;
#ifdef __SSE__
  control = _mm_getcsr() & ~(0U | _MM_EXCEPT_MASK);
#endif
  return {control, static_cast<unsigned>(std::fegetround()), static_cast<unsigned>(fegetexcept())};
}

SCENARIO(floatModeUnchanged) {
  const auto loaded = floatMode();
  std::fesetenv(FE_DFL_ENV);
  EXPECT(floatMode() == loaded);
  // Neither may reach the driver, which would trap or round differently.
  std::fesetround(FE_UPWARD);
  feenableexcept(FE_INVALID | FE_DIVBYZERO | FE_OVERFLOW);
  const auto chosen = floatMode();
  glblasHandle_t handle = create();
  float* x = upload(handle, {1 + 0x1p-23F, 3e38F, 0, 0});
  OK(glblasSscal(4, 1.25F, x, 1));
  EXPECT(download(x, 4) == Floats{1.25F + 0x1p-23F, HUGE_VALF, 0, 0});
  OK(glblasDestroy(handle));
  EXPECT(floatMode() == chosen);
}

/// A signal that the application blocks waits for it, since no thread of the library takes it.
SCENARIO(signalsLeftAlone) {
  expectWorking(create());
  sigset_t wanted;
  sigemptyset(&wanted);
  sigaddset(&wanted, SIGTERM);
  sigset_t before;
  pthread_sigmask(SIG_BLOCK, &wanted, &before);
  EXPECT(sigismember(&before, SIGTERM) == 0);
  kill(getpid(), SIGTERM);
  int taken = 0;
  EXPECT(sigwait(&wanted, &taken) == 0 && taken == SIGTERM);
}

SCENARIO(fewAddresses) {
  glblasHandle_t handle = create();
  rlim_t pages = 0;
  std::ifstream("/proc/self/statm") >> pages;
  const rlim_t bytes = pages * static_cast<rlim_t>(getpagesize()) + (rlim_t{400} << 20U);
  const rlimit limit{bytes, bytes};
  EXPECT(setrlimit(RLIMIT_AS, &limit) == 0);
  expectWorking(handle);
  for (size_t mebibytes = 8; mebibytes <= 104; mebibytes += 8) {
    OK(glblasFree(allocate(handle, mebibytes << 18U)));
    OK(glblasSync());
  }
  for (int count = 0; count < 20; ++count) allocate(handle, size_t{1} << 20U);
  EXPECT(glblasMalloc(handle, size_t{500} << 20U) == nullptr);
  expectWorking(handle);
}

std::atomic<bool> areCoresCrowded{false};
std::atomic<int> coresLost{0};

/// Where other work wants every core, a thread that yields loses a whole time slice.
SCENARIO(crowdedCores) {
  INTERCEPT(glFenceSync, [](auto next, auto... arguments) {
    std::this_thread::sleep_for(std::chrono::microseconds(100));
    return next(arguments...);
  });
  create();
  constexpr int kWaits = 400;
  areCoresCrowded = true;
  for (int wait = 0; wait < kWaits; ++wait) OK(glblasSync());
  EXPECT(coresLost > 0);
  EXPECT_AT_MOST(coresLost, kWaits / 4);
}

}  // namespace
}  // namespace trust

extern "C" int sched_yield() noexcept {
  if (!trust::areCoresCrowded) return static_cast<int>(syscall(SYS_sched_yield));
  ++trust::coresLost;
  return usleep(4000);
}
