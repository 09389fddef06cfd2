// The kernels that a GPU's tuning chooses, at sizes that take several work groups, tiles and stages. The
// sweeps draw such sizes too rarely for a short run.
#include "routines.h"
#include "support/catch.h"
#include "sweep.h"

using namespace accuracy;

namespace {

/// With one multiprocessor, small problems take the variants that are meant for large ones.
constexpr glblasOptions_t kSmallHopper{.tuning = "hopper, processors=1, serial_slices=2"};

}  // namespace

TEST_CASE("vectors in different lanes swap and rotate across groups", "[.groups]") {
  const Handle hopper(kSmallHopper);
  Random random(seed());
  // A group takes 1020 elements, and the groups take turns in two passes.
  for (const int n : {2, 1017, 1020, 1021, 2040, 2041, 5103}) {
    const auto count = static_cast<size_t>(n);
    Floats x(count + 8);
    Floats y(count + 8);
    for (size_t lanes = 0; lanes < 16; ++lanes) {
      const size_t laneOfX = lanes % 4;
      const size_t laneOfY = lanes / 4;
      CAPTURE(n, laneOfX, laneOfY);
      for (float& value : x) value = random.integer();
      for (float& value : y) value = random.integer();
      const Array first(x);
      const Array second(y);
      must(glblasSswap(n, first + laneOfX, 1, second + laneOfY, 1));
      must(glblasSrot(n, first + laneOfX, -1, second + laneOfY, -1, 2, 7));
      cblas_sswap(n, &x[laneOfX], 1, &y[laneOfY], 1);
      cblas_srot(n, &x[laneOfX], 1, &y[laneOfY], 1, 2, 7);
      CHECK(bitDifference(first.read(), x) == "");
      CHECK(bitDifference(second.read(), y) == "");
    }
  }
}

TEST_CASE("symmetric products cross tiles", "[.groups]") {
  const Handle hopper(kSmallHopper);
  CHECK(sample(2, [](Trial& t) { symv(t, Storage::kDense, 389, 0); }) == "");
  CHECK(sample(2, [](Trial& t) { symv(t, Storage::kPacked, 261, 0); }) == "");
}

TEST_CASE("solves cross stages and blocks", "[.groups]") {
  const Handle hopper(kSmallHopper);
  CHECK(sample(2, [](Trial& t) { trsv(t, Storage::kDense, 601, 0); }) == "");
  CHECK(sample(1, [](Trial& t) { trsv(t, Storage::kBand, 530, 21); }) == "");
  CHECK(sample(1, [](Trial& t) { trsv(t, Storage::kPacked, 515, 0); }) == "");
  CHECK(sample(2, [](Trial& t) { trsm(t, 150, 133); }) == "");
}

TEST_CASE("sums cross slices", "[.groups]") {
  const Handle hopper(kSmallHopper);
  for (const auto routine : {dot, dsdot, nrm2, iamax})
    CHECK(sample(1, [&](Trial& t) { routine(t, 70001); }) == "");
  CHECK(sample(2, [](Trial& t) { gemv(t, GLBLAS_OP_N, 67, 3001); }) == "");
  CHECK(sample(2, [](Trial& t) { gemv(t, GLBLAS_OP_T, 20001, 6); }) == "");
}

TEST_CASE("transposes and products cross blocks and tiles", "[.groups]") {
  const Handle hopper(kSmallHopper);
  CHECK(sample(4, [](Trial& t) { geam(t, 67, 45); }) == "");
  CHECK(sample(1, [](Trial& t) { gemm(t, GLBLAS_OP_T, GLBLAS_OP_N, 67, 70, 133); }) == "");
  CHECK(sample(1, [](Trial& t) { trmm(t, 70, 67); }) == "");
}
