// Fork and exit, after which a GL driver cannot be used.
#pragma once

namespace glblas {

/// Call before a driver is first used.
void watchForFork();
/// Call after a driver has loaded, so that queued work is drained before the driver's own exit handlers run.
void watchForExit();
/// Fails in the child of a process that has used a driver.
void requireUsableProcess();

}  // namespace glblas
