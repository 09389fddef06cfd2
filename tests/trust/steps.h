// The steps of a random sequence. Each makes a call in the model's present type, and does the same on the
// host.
#pragma once

#include <span>

#include "model.h"

namespace trust {

struct Step {
  void (*run)(Model&);
  /// Its type in a short run.
  Type firstType;
  /// Whether it needs numbers of its own precision, where others move any bits.
  bool computes = true;
};

/// None of these waits. One that should come more often is listed more than once.
std::span<const Step> steps();

/// The one step that waits, so it comes only at the end of a stretch.
void stepAsumToHost(Model& model);

}  // namespace trust
