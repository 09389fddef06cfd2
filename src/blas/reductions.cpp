// The routines that fold one vector or two.
#include "blas/algorithms.h"
#include "embedded_shaders.h"
#include "kernels/reduce.h"

namespace glblas::blas {
namespace {

void foldOne(Device& device, const Operands& on, const kernels::Fold& fold) {
  kernels::reduce(device, fold, {&on.a, 1}, on.c);
}

void foldBoth(Device& device, const Operands& on, const kernels::Fold& fold) {
  kernels::reduce(device, fold, std::array{on.a, on.b}, on.c);
}

kernels::Fold wideSums(const char* finish, const kernels::Scalars& scalars) {
  return {.file = &shaders::folds_wide_dot,
          .term = "wideTerm",
          .combine = "addWide",
          .finish = finish,
          .scalars = scalars};
}

kernels::Fold highestRank(const char* term) {
  return {.file = &shaders::folds_extreme, .term = term, .combine = "higherRanked", .finish = "indexFromOne"};
}

}  // namespace

void dot(Device& device, const Operands& on) {
  foldBoth(device, on, kernels::sumsOf("productTerm"));
}

void wideDot(Device& device, const Operands& on) {
  foldBoth(device, on, wideSums("wideAsDouble", {}));
}

void wideDotPlusScalar(Device& device, const Operands& on) {
  foldBoth(device, on, wideSums("widePlusScalar", {on.alpha}));
}

void sumOfMagnitudes(Device& device, const Operands& on) {
  foldOne(device, on, kernels::sumsOf("magnitudeTerm"));
}

void norm(Device& device, const Operands& on) {
  foldOne(device, on,
          {.file = &shaders::folds_norm,
           .term = "squaresOf",
           .termTakesPacket = true,
           .combine = "addSquares",
           .finish = "rootOfSquares"});
}

void findLargest(Device& device, const Operands& on) {
  foldOne(device, on, highestRank("largestTerm"));
}

void findSmallest(Device& device, const Operands& on) {
  foldOne(device, on, highestRank("smallestTerm"));
}

}  // namespace glblas::blas
