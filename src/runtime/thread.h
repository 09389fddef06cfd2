// Threads that stay out of the application's way.
#pragma once

#include <functional>
#include <thread>

namespace glblas {

/// The thread takes none of the application's signals, and none of its floating-point traps or modes.
std::thread startThread(const char* name, std::function<void()> body);

}  // namespace glblas
