#pragma once

#include <glblas.h>

#include <memory>
#include <vector>

#include "dropin/arrays.h"

namespace glblas::dropin {

/// An array moved to aligned memory of its own, on the same side of the bus.
class Copy {
 public:
  /// Unless `isRead`, its elements start as anything. The array is not empty.
  explicit Copy(const Array& original, bool isRead = true);

  [[nodiscard]] const Array& array() const { return array_; }
  /// Changes what is stored. Only for a complex vector.
  void conjugate();
  /// Touches nothing between the original's elements.
  void writeBack() const;

 private:
  Array original_;
  Array array_;
  std::vector<char> host_;
  std::unique_ptr<void, decltype(&glblasFree)> device_{nullptr, glblasFree};
};

}  // namespace glblas::dropin
