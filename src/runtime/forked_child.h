// The exit of a child that was forked while a driver was loaded.
#pragma once

namespace glblas {

/// Keeps the handlers that would harm the parent from doing anything. Every other handler still runs.
void disarmDriversInChild() noexcept;

}  // namespace glblas
