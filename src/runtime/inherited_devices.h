// The GPU's device files, as a forked child inherits them.
#pragma once

namespace glblas {

/// A driver's exit handlers free its objects through files that a child shares with its parent, whose
/// contexts then fail. This points the child's copies at /dev/null, and is for when the child is exiting.
void disownInheritedDevices();

}  // namespace glblas
