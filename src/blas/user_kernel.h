// What a glblasKernel_t stands for. These run on the caller's thread.
#pragma once

#include "kernels/user_program.h"
#include "runtime/handle.h"

namespace glblas::blas {

using kernels::user::Array;
using kernels::user::Launch;
using kernels::user::Parameter;
using kernels::user::Signature;

class UserKernel final : public Resource {
 public:
  static constexpr const char* kMakers = "glblasKernelCreate or glblasReductionCreate";

  UserKernel(std::shared_ptr<Handle> owner, Signature signature, std::string_view source);
  ~UserKernel() override;

  /// Waits for the driver, so that a bad source fails this call and not the handle.
  void compile() const;
  /// Commands queued while the kernel is held may point to it.
  [[nodiscard]] const kernels::user::Program& program() const { return *program_; }

  /// Waits only where the program checks its loops, and then fails if one was cut short.
  void map(const Launch& launch) const;
  /// For a program that checks its loops: waits for the result, and fails likewise.
  [[nodiscard]] float reduceChecked(const Launch& launch) const;

 private:
  void requireUncut(float isCut) const;

  std::unique_ptr<const kernels::user::Program> program_;
};

}  // namespace glblas::blas
