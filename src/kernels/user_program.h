// A user's kernel as an operator of the map family or of the reduce family.
#pragma once

#include <glblas/kernel.h>

#include <bit>

#include "core/shader_file.h"
#include "core/small_list.h"
#include "core/view.h"
#include "kernels/user_source.h"

namespace glblas {
class Device;
}

namespace glblas::kernels::user {

/// Consecutive floats. Smaller than a View, so that a launch with every array fits one queued command.
struct Array {
  Storage* storage = nullptr;
  uint32_t offset = 0;
  int32_t length = 0;

  static Array of(const View& view) {
    return {view.storage, static_cast<uint32_t>(view.offset), static_cast<int32_t>(view.rows())};
  }
  [[nodiscard]] View view() const { return View::vector(length).in(storage, offset); }
};

struct Launch {
  explicit Launch(int32_t count) : scalars{std::bit_cast<float>(count)} {}
  [[nodiscard]] int32_t count() const { return std::bit_cast<int32_t>(scalars[0]); }

  /// The inputs and then the outputs, each in the order of the signature.
  SmallList<Array, GLBLAS_KERNEL_MAX_ARRAYS> arrays;
  /// The count and then the user's scalars. Ints are here as their bits.
  SmallList<float, 1 + GLBLAS_KERNEL_MAX_SCALARS> scalars;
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
  /// A second float of the result is 1 if a loop was cut short, where checksLoops().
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

}  // namespace glblas::kernels::user
