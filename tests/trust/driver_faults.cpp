// A driver that runs out of memory, rejects a shader, loses work, bits or its context, or is strict about
// versions.
#include <array>
#include <cstdio>
#include <cstdlib>
#include <string_view>
#include <utility>

#include "injection.h"
#include "scenario.h"
#include "spy.h"

namespace trust {
namespace {

// Each context has a thread of its own.
thread_local bool isLost = false;
thread_local bool knowsItIsLost = false;

/// A command does nothing, and gives 0, whenever `Drops{}()`.
template <class Drops>
void dropCommandsWhen(Drops /*drops*/) {
  census();  // Underneath, so that a dropped command is not counted.
  const auto command = [](auto next, auto... arguments) {
    return Drops{}() ? decltype(next(arguments...))() : next(arguments...);
  };
  INTERCEPT(glTexStorage2D, command);
  INTERCEPT(glTexImage2D, command);
  INTERCEPT(glBufferStorage, command);
  INTERCEPT(glMapBufferRange, command);
  INTERCEPT(glCheckFramebufferStatus, command);
  INTERCEPT(glClearBufferfv, command);
  INTERCEPT(glTexSubImage2D, command);
  INTERCEPT(glReadPixels, command);
  INTERCEPT(glDispatchCompute, command);
  INTERCEPT(glDrawArrays, command);
  INTERCEPT(glFenceSync, command);
  INTERCEPT(glGetQueryObjectui64v, command);
  INTERCEPT(glCreateProgram, command);
  INTERCEPT(glCompileShader, command);
  INTERCEPT(glLinkProgram, command);
}

SCENARIO(resultNeverArrives) {
  const float* x = upload(create(), {1, 2, 3, 4});
  INTERCEPT(glDispatchCompute, [](auto /*next*/, GLuint /*x*/, GLuint /*y*/, GLuint /*z*/) {});
  float sum = -1;
  EXPECT_FAILS(glblasSasum(4, &sum, x, 1), EXECUTION_FAILED, "without delivering");
  EXPECT(sum == -1);
}

SCENARIO(downloadNeverArrives) {
  const float* x = upload(create(), {1, 2, 3, 4});
  OK(glblasSync());
  INTERCEPT(glDispatchCompute, [](auto /*next*/, GLuint /*x*/, GLuint /*y*/, GLuint /*z*/) {});
  Floats host(4, -1);
  EXPECT_FAILS(glblasMemcpy(host.data(), x, 4 * sizeof(float), glblasMemcpyInfer), EXECUTION_FAILED,
               "without delivering");
  EXPECT(host == Floats(4, -1));
}

std::atomic<bool> isCompilerFailing{false};
GLuint brokenProgram = 0;

/// As on nouveau: a program links, and then its launches do nothing, with no error.
SCENARIO(programNeverRuns) {
  INTERCEPT(glLinkProgram, [](auto next, GLuint program) {
    brokenProgram = isCompilerFailing ? program : 0;
    next(program);
  });
  const auto launch = [](auto next, auto... arguments) {
    GLint program = 0;
    glGetIntegerv(GL_CURRENT_PROGRAM, &program);
    if (std::cmp_not_equal(program, brokenProgram)) next(arguments...);
  };
  INTERCEPT(glDispatchCompute, launch);
  INTERCEPT(glDrawArrays, launch);
  glblasHandle_t handle = create();
  float* x = upload(handle, Floats(12, 1));
  OK(glblasSync());

  isCompilerFailing = true;
  glblasKernel_t kernel = nullptr;
  EXPECT_FAILS(glblasKernelCreate(handle, &kernel, "out y", "void element(int i) { y = 1.0; }"),
               COMPILE_FAILED, "does not run");
  isCompilerFailing = false;
  expectWorking(handle);

  isCompilerFailing = true;
  glblasSgemm(GLBLAS_OP_N, GLBLAS_OP_N, 2, 2, 2, 1, x, 2, x + 4, 2, 0, x + 8, 2);
  EXPECT_FAILS(glblasSync(), EXECUTION_FAILED, "does not run");
}

/// Its environment makes compute shaders change subnormals and NaNs.
SCENARIO(lossyPipelineIsAvoided) {
  const glblasOptions_t options{.pipeline = GLBLAS_PIPELINE_COMPUTE};
  glblasHandle_t handle = nullptr;
  EXPECT_FAILS(glblasCreateWithOptions(&handle, &options), NOT_SUPPORTED, "changes the bits");
  unsetenv("GLBLAS_PIPELINE");
  handle = create();
  EXPECT(infoOf(handle).pipeline == GLBLAS_PIPELINE_FRAGMENT);
  int index = 0;
  OK(glblasIsamax(4, &index, upload(handle, {1, 2, 9, 4}), 1));
  EXPECT(index == 3);
}

SCENARIO(deviceOutOfMemory) {
  dropCommandsWhen([] {
    if (!isFaultDue()) return false;
    pendingError = GL_OUT_OF_MEMORY;
    return true;
  });
  reportPendingError();
  injectAtEachPoint("ran out of memory");
}

/// The hardest kind, as on Mesa: work vanishes, fences signal, and no error shows until the library asks.
SCENARIO(lostContext) {
  dropCommandsWhen([] { return isLost = isLost || isFaultDue(); });
  INTERCEPT(glGetGraphicsResetStatus, [](auto /*next*/) -> GLenum {
    return isLost && !std::exchange(knowsItIsLost, true) ? GL_UNKNOWN_CONTEXT_RESET : GL_NO_ERROR;
  });
  INTERCEPT(glGetError, [](auto next) -> GLenum {
    if (!isLost) return next();
    return knowsItIsLost ? GL_CONTEXT_LOST : GL_NO_ERROR;
  });
  injectAtEachPoint("reset or lost");
}

std::atomic<bool> isReset{false};

/// ANGLE can be asked to lose a context, and then answers no question about it.
SCENARIO(contextLostOnAngle) {
  INTERCEPT(glFenceSync, [](auto next, auto... arguments) {
    const auto lose = reinterpret_cast<void (*)(GLenum, GLenum)>(eglGetProcAddress("glLoseContextCHROMIUM"));
    if (isReset.exchange(false)) lose(GL_GUILTY_CONTEXT_RESET, GL_INNOCENT_CONTEXT_RESET);
    return next(arguments...);
  });
  glblasHandle_t handle = create();
  upload(handle, {1, 2, 3, 4});
  isReset = true;
  EXPECT_FAILS(glblasSync(), EXECUTION_FAILED, "reset or lost");
  OK(glblasDestroy(handle));
}

/// Before KHR_robustness, a reset is told once, by another function, and never raises an error.
SCENARIO(resetOnOlderDriver) {
  INTERCEPT(glGetStringi, [](auto next, GLenum list, GLuint index) {
    const GLubyte* name = next(list, index);
    const bool isHidden = std::string_view(reinterpret_cast<const char*>(name)) == "GL_KHR_robustness";
    return isHidden ? reinterpret_cast<const GLubyte*>("") : name;
  });
  INTERCEPT(glReadPixels, [](auto next, auto... arguments) {
    if (!isReset) next(arguments...);
  });
  const auto tellOnce = [](auto /*next*/) -> GLenum {
    return isReset && !std::exchange(knowsItIsLost, true) ? GL_UNKNOWN_CONTEXT_RESET : GL_NO_ERROR;
  };
  INTERCEPT(glGetGraphicsResetStatusARB, tellOnce);
  INTERCEPT(glGetGraphicsResetStatusEXT, tellOnce);
  INTERCEPT(glGetGraphicsResetStatus, tellOnce);  // For a driver that cannot pose as an older version.
  glblasHandle_t handle = create();
  expectWorking(handle);
  const float* x = upload(handle, {5, 6, 7, 8});
  OK(glblasSync());
  isReset = true;
  Floats host(4);
  for (int attempt = 0; attempt < 2; ++attempt) {
    EXPECT_FAILS(glblasMemcpy(host.data(), x, 4 * sizeof(float), glblasMemcpyInfer), EXECUTION_FAILED,
                 "reset or lost");
  }
  OK(glblasDestroy(handle));
}

SCENARIO(failedCompile) {
  INTERCEPT(glShaderSource,
            [](auto next, GLuint shader, GLsizei count, const GLchar* const* texts, const GLint* lengths) {
              const GLchar* nonsense = "nonsense";
              isFaultDue() ? next(shader, 1, &nonsense, nullptr) : next(shader, count, texts, lengths);
            });
  INTERCEPT(glLinkProgram, [](auto next, GLuint program) {
    if (!isFaultDue()) next(program);
  });
  injectAtEachPoint("rejected");
}

std::atomic<bool> isDeviceFull{false};

/// Unlike a passing fault, this one outlasts the library's second attempt.
SCENARIO(fullDevice) {
  INTERCEPT(glTexStorage2D, [](auto next, auto... arguments) {
    isDeviceFull ? void(pendingError = GL_OUT_OF_MEMORY) : next(arguments...);
  });
  reportPendingError();
  glblasHandle_t handle = create();
  const float* kept = upload(handle, {1, 2, 3, 4});
  OK(glblasSync());
  isDeviceFull = true;
  EXPECT(glblasMalloc(handle, 1024) == nullptr);
  EXPECT(lastErrorSays("the device ran out of memory"));
  isDeviceFull = false;
  EXPECT(download(kept, 4) == Floats{1, 2, 3, 4});
  expectWorking(handle);
  OK(glblasDestroy(handle));
}

std::atomic<int> newestVersion{0};
thread_local std::array<char, 32> versionText{};

/// NVIDIA's driver reports the version that was asked for, not the newest that it has.
SCENARIO(exactVersion) {
  INTERCEPT(eglCreateContext, [](auto next, EGLDisplay display, EGLConfig config, EGLContext shared,
                                 const EGLint* attributes) {
    int version = 0;
    for (const EGLint* pair = attributes; pair[0] != EGL_NONE; pair += 2) {
      if (pair[0] == EGL_CONTEXT_MAJOR_VERSION) version += 10 * pair[1];
      if (pair[0] == EGL_CONTEXT_MINOR_VERSION) version += pair[1];
    }
    std::snprintf(versionText.data(), versionText.size(), "%d.%d.0 Exact", version / 10, version % 10);
    return version > newestVersion ? EGL_NO_CONTEXT : next(display, config, shared, attributes);
  });
  INTERCEPT(glGetString, [](auto next, GLenum name) {
    return name == GL_VERSION ? reinterpret_cast<const GLubyte*>(versionText.data()) : next(name);
  });
  const glblasOptions_t options{.pipeline = GLBLAS_PIPELINE_COMPUTE, .api = GLBLAS_API_GL};
  glblasHandle_t handle = nullptr;
  for (const int version : {46, 44, 43}) {
    newestVersion = version;
    OK(glblasCreateWithOptions(&handle, &options));
    expectWorking(handle);
    OK(glblasDestroy(handle));
  }
  newestVersion = 42;
  EXPECT_FAILS(glblasCreateWithOptions(&handle, &options), NOT_SUPPORTED, "offers 3.3.0 Exact");
}

}  // namespace
}  // namespace trust
