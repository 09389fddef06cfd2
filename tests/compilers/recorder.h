// Keeps what the library asks of the driver: the text of each program, and what each launch is given.
#pragma once

#include <string>
#include <vector>

namespace compilers {

struct Launch {
  /// Every stage of its program, by the suffix that GLSL's tools give the stage.
  std::vector<std::pair<std::string, std::string>> stages;
  /// The barriers before it, its size and its uniforms.
  std::string parameters;

  bool operator==(const Launch&) const = default;
};

/// Call it before the first handle is made. With `posesAsH100` the library makes the choices that it makes
/// there.
void startRecording(bool posesAsH100);

/// While this is set, programs are built but nothing runs.
void skipLaunches(bool skips);

/// Waits for every handle, and gives the launches since the last call.
std::vector<Launch> takeLaunches();

}  // namespace compilers
