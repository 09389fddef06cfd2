// A user's kernel as an operator of the map family or a fold of the reduce family.
#pragma once

#include <glblas/kernel.h>

#include <bit>

#include "core/shader_file.h"
#include "core/small_list.h"
#include "core/view.h"
#include "user/source.h"

namespace glblas {
class Device;
}

namespace glblas::user {

/// A contiguous vector of floats. Smaller than a View, so that a launch with every array fits one queued
/// command.
struct CompactView {
  Storage* storage = nullptr;
  uint32_t offset = 0;
  int32_t length = 0;

  static CompactView of(const View& view) {
    return {view.storage, static_cast<uint32_t>(view.offset), static_cast<int32_t>(view.rows())};
  }
  [[nodiscard]] View view() const { return View::vector(kFloat, length).in(storage, offset); }
};

struct Launch {
  explicit Launch(int32_t count) : scalars{std::bit_cast<uint32_t>(count)} {}
  [[nodiscard]] int32_t count() const { return std::bit_cast<int32_t>(scalars[0]); }

  /// The inputs and then the outputs, each in the order of the signature.
  SmallList<CompactView, GLBLAS_KERNEL_MAX_ARRAYS> arrays;
  /// The count and then the user's scalars, each as its bits.
  SmallList<uint32_t, 1 + GLBLAS_KERNEL_MAX_SCALARS> scalars;
};

/// Its address keys compiled programs, so it never moves. What takes a Device runs on the worker.
class Program {
 public:
  Program(Signature signature, std::string_view source, const gl::Driver& driver);
  Program(const Program&) = delete;
  Program& operator=(const Program&) = delete;

  [[nodiscard]] const Signature& signature() const { return signature_; }
  /// Whether a launch leaves evidence of loops that were cut short, which the caller must look at.
  [[nodiscard]] bool checksLoops() const { return checksLoops_; }

  /// Fails with the user's names and line numbers.
  void compile(Device& device) const;
  void forget(Device& device) const;

  void map(Device& device, const Launch& launch) const;
  /// A second word of the result is 1 if a loop was cut short, where checksLoops().
  void reduce(Device& device, const Launch& launch, const View& result) const;
  /// The result is 1 if map() marked an element of the output as cut short, and 0 if not.
  static void findCut(Device& device, const View& output, const View& result);

 private:
  void launchOnNothing(Device& device) const;

  Signature signature_;
  Source source_;
  bool checksLoops_;
  size_t inputs_;
  std::string text_;
  ShaderFile file_;
};

}  // namespace glblas::user
