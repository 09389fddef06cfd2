#include "user/kernel.h"

#include <algorithm>

#include "core/error.h"
#include "transfers/results.h"

namespace glblas::user {

Kernel::Kernel(std::shared_ptr<Handle> owner, Signature signature, std::string_view source)
    : Resource(std::move(owner)),
      program_(std::make_unique<Program>(std::move(signature), source, handle().driver())) {}

Kernel::~Kernel() {
  postRelease([program = std::move(program_)](Device& device) { program->forget(device); });
}

void Kernel::compile() const {
  handle().worker().call([&](Device& device) { program_->compile(device); });
}

void Kernel::map(const Launch& launch) const {
  handle().worker().post(
      [program = program_.get(), launch](Device& device) { program->map(device, launch); });
  if (!program_->checksLoops()) return;
  const auto outputs = std::ranges::count_if(program_->signature().parameters, &Parameter::isOutput);
  for (const CompactView* output = launch.arrays.end() - outputs; output != launch.arrays.end(); ++output) {
    uint32_t isCut = 0;
    transfers::fetchResult(handle(), &isCut, 1, [&](Device& device, const View& word) {
      Program::findCut(device, output->view(), word);
    });
    requireUncut(isCut);
  }
}

Scalar Kernel::reduceChecked(const Launch& launch) const {
  std::array<uint32_t, 2> valueAndCut{};
  transfers::fetchResult(handle(), valueAndCut.data(), 2,
                         [&](Device& device, const View& words) { program_->reduce(device, launch, words); });
  requireUncut(valueAndCut[1]);
  return Scalar::ofWord(valueAndCut[0]);
}

void Kernel::requireUncut(uint32_t isCut) const {
  if (isCut == 0) return;
  fail(GLBLAS_STATUS_NOT_SUPPORTED, handle().info().name,
       " cut the kernel's loops short, as it does when a group of elements passes 65535 iterations in all, "
       "so ",
       program_->signature().reduces ? "there is no result" : "the outputs are undefined",
       "; do less in each launch, or use a GPU");
}

}  // namespace glblas::user
