// Watching and changing what the library asks of the driver, by replacing libepoxy's function pointers.
#pragma once

#include <epoxy/egl.h>
#include <epoxy/gl.h>

#include <atomic>
#include <cstdint>

namespace trust {

/// What a libepoxy pointer leads to. Its own stub will not do, since that overwrites the pointer.
void* implementationOf(void* current, const char* name);

/// Calls of `pointer` go to `Body{}(next, arguments...)`, where `next` is an earlier Body or the driver.
template <int Line, class Body, class Result, class... Arguments>
void intercept(Result (*&pointer)(Arguments...), const char* name, Body /*body*/) {
  static Result (*next)(Arguments...);
  next = reinterpret_cast<decltype(next)>(implementationOf(reinterpret_cast<void*>(pointer), name));
  pointer = [](Arguments... arguments) -> Result { return Body{}(next, arguments...); };
}

/// Use before the first handle is made. The rest of the arguments are a lambda that captures nothing.
#define INTERCEPT(function, ...) ::trust::intercept<__LINE__>(function, #function, __VA_ARGS__)

struct Census {
  std::atomic<int64_t> objects{0};  ///< Contexts, and GL objects of every kind.
  std::atomic<int64_t> bytes{0};    ///< In textures and buffers.
  std::atomic<int64_t> peakBytes{0};
  std::atomic<int64_t> programsLinked{0};
  std::atomic<int64_t> submissions{0};  ///< Flushes that sent at least one launch.
};

/// The first call starts the counting.
Census& census();

/// After reportPendingError(), what glGetError gives next on this thread.
inline thread_local GLenum pendingError = GL_NO_ERROR;
void reportPendingError();

int64_t threadCount();

}  // namespace trust
