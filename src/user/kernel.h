// What a glblasKernel_t stands for. These run on the caller's thread.
#pragma once

#include "core/scalar.h"
#include "runtime/handle.h"
#include "user/program.h"

namespace glblas::user {

class Kernel final : public Resource {
 public:
  static constexpr const char* kMakers = "glblasKernelCreate or glblasReductionCreate";

  Kernel(std::shared_ptr<Handle> owner, Signature signature, std::string_view source);
  ~Kernel() override;

  /// Waits for the driver, so that a bad source fails this call and not the handle.
  void compile() const;
  /// Commands queued while the kernel is held may point to it.
  [[nodiscard]] const Program& program() const { return *program_; }

  /// Waits only where the program checks its loops, and then fails if one was cut short.
  void map(const Launch& launch) const;
  /// For a program that checks its loops: waits for the result, and fails likewise.
  [[nodiscard]] Scalar reduceChecked(const Launch& launch) const;

 private:
  void requireUncut(uint32_t isCut) const;

  std::unique_ptr<const Program> program_;
};

}  // namespace glblas::user
